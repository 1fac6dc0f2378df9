// A chunk of BYTES to another process and back, COUNT times, each side waiting on a waitset.
// Prints each one-way time in microseconds. It needs a running iox-roudi.
#include <iceoryx_binding_c/api.h>
#include <iceoryx_binding_c/log.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static iox_pub_t publisher;
static iox_sub_t subscriber;
static iox_ws_t waitset;
static uint32_t bytes;

static double now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static void send_number(int number) {
  void *chunk;
  if (iox_pub_loan_chunk(publisher, &chunk, bytes) != AllocationResult_SUCCESS) exit(1);
  uint8_t *data = chunk;
  data[0] = number;
  data[bytes - 1] = number >> 8;
  iox_pub_publish_chunk(publisher, chunk);
}

static int receive_number(void) {
  const void *chunk;
  iox_notification_info_t notification;
  uint64_t missed;
  do iox_ws_wait(waitset, &notification, 1, &missed);
  while (iox_sub_take_chunk(subscriber, &chunk) != ChunkReceiveResult_SUCCESS);
  const uint8_t *data = chunk;
  int number = data[0] + (data[bytes - 1] << 8);
  iox_sub_release_chunk(subscriber, chunk);
  return number;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  bytes = atoi(argv[1]);
  int count = atoi(argv[2]);
  bool serves = fork() != 0;
  // Neither side waits for ever if the other has failed.
  alarm(60);
  const char *mine = serves ? "ping" : "pong", *theirs = serves ? "pong" : "ping";
  iox_set_loglevel(Iceoryx_LogLevel_Error);
  iox_runtime_init(mine);

  iox_pub_storage_t publisher_storage;
  iox_sub_storage_t subscriber_storage;
  iox_ws_storage_t waitset_storage;
  publisher = iox_pub_init(&publisher_storage, "bench", "frames", mine, NULL);
  subscriber = iox_sub_init(&subscriber_storage, "bench", "frames", theirs, NULL);
  waitset = iox_ws_init(&waitset_storage);
  iox_ws_attach_subscriber_state(waitset, subscriber, SubscriberState_HAS_DATA, 0, NULL);
  while (!iox_pub_has_subscribers(publisher)) usleep(1000);

  double *times = calloc(count, sizeof *times);
  for (int index = 0; index < count; index++) {
    if (!serves) {
      send_number(receive_number());
      continue;
    }
    double sent = now_us();
    send_number(index);
    if (receive_number() != (index & 0xffff)) return 1;
    times[index] = (now_us() - sent) / 2;
  }
  for (int index = 0; serves && index < count; index++) printf("%.3f\n", times[index]);

  iox_ws_deinit(waitset);
  iox_sub_deinit(subscriber);
  iox_pub_deinit(publisher);
  wait(NULL);
  return 0;
}
