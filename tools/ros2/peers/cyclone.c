// A Cyclone DDS peer with generated types: cyclone ROLE TOPIC COUNT SIZE QOS
// QOS has r for reliable and l for latched. `src/peers.ts` describes the roles.
#define _GNU_SOURCE
#include "messages.h"
#include <dds/dds.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef sensor_msgs_msg_dds__LaserScan_ Scan;
typedef sensor_msgs_msg_dds__Image_ Image;

static dds_entity_t participant;
static dds_qos_t *qos;
static int count, size;

static dds_entity_t must(dds_entity_t code) {
  if (code >= 0) return code;
  fprintf(stderr, "%s\n", dds_strretcode(code));
  exit(1);
}

static dds_entity_t topic_of(const dds_topic_descriptor_t *type, const char *name, const char *suffix) {
  char full[300];
  snprintf(full, sizeof full, "%s%s%s", name[0] == '/' ? "rt" : "", name, suffix);
  return must(dds_create_topic(participant, type, full, NULL, NULL));
}

static dds_entity_t writer_of(dds_entity_t topic) {
  return must(dds_create_writer(participant, topic, qos, NULL));
}

static void await_reader(dds_entity_t writer) {
  while (dds_get_matched_subscriptions(writer, NULL, 0) < 1) dds_sleepfor(DDS_MSECS(5));
}

typedef struct {
  dds_entity_t reader, waitset;
  void *loan;
  dds_sample_info_t info;
} Reading;

static Reading reading_of(dds_entity_t topic) {
  Reading it = {0};
  it.reader = must(dds_create_reader(participant, topic, qos, NULL));
  it.waitset = must(dds_create_waitset(participant));
  must(dds_waitset_attach(it.waitset, dds_create_readcondition(it.reader, DDS_ANY_STATE), 0));
  return it;
}

// The next message, which lasts until the next call; NULL if none comes in time.
static void *next(Reading *it, dds_duration_t timeout) {
  for (;;) {
    if (it->loan) dds_return_loan(it->reader, &it->loan, 1);
    it->loan = NULL;
    if (must(dds_waitset_wait(it->waitset, NULL, 0, timeout)) == 0) return NULL;
    if (must(dds_take(it->reader, &it->loan, &it->info, 1, 1)) > 0 && it->info.valid_data) return it->loan;
  }
}

static void stamp(std_msgs_msg_dds__Header_ *header, int index) {
  header->stamp.sec = (int32_t)(dds_time() / DDS_SECS(1));
  header->stamp.nanosec = (uint32_t)index;
  header->frame_id = "laser";
}

static Scan scan_of(int index) {
  static float *ranges;
  if (!ranges) ranges = calloc((size_t)size + 1, sizeof(float));
  for (int at = 0; at < size; at++) ranges[at] = (float)(index + at);
  Scan scan = {.angle_min = (float)index, .ranges = {._length = (uint32_t)size, ._buffer = ranges}};
  stamp(&scan.header, index);
  return scan;
}

static void publish(const char *name, int is_latched) {
  dds_entity_t writer = writer_of(topic_of(&sensor_msgs_msg_dds__LaserScan__desc, name, ""));
  if (!is_latched) await_reader(writer);
  puts("ready");
  while (getchar() != EOF) {
    for (int index = 0; index < count; index++) {
      Scan scan = scan_of(index);
      must(dds_write(writer, &scan));
    }
    dds_wait_for_acks(writer, DDS_SECS(20));
    puts("sent");
  }
}

static void subscribe(const char *name) {
  Reading reading = reading_of(topic_of(&sensor_msgs_msg_dds__LaserScan__desc, name, ""));
  puts("ready");
  for (int index = 0; index < count; index++) {
    const Scan *scan = next(&reading, DDS_INFINITY);
    double sum = 0;
    for (uint32_t at = 0; at < scan->ranges._length; at++) sum += scan->ranges._buffer[at];
    printf("%d %u %s %.0f %u %.0f\n", scan->header.stamp.sec, scan->header.stamp.nanosec,
           scan->header.frame_id, scan->angle_min, scan->ranges._length, sum);
  }
}

static void echo(const char *name) {
  Reading reading = reading_of(topic_of(&sensor_msgs_msg_dds__LaserScan__desc, name, "/ping"));
  dds_entity_t writer = writer_of(topic_of(&sensor_msgs_msg_dds__LaserScan__desc, name, "/pong"));
  for (;;) must(dds_write(writer, next(&reading, DDS_INFINITY)));
}

static void ping(const char *name) {
  dds_entity_t writer = writer_of(topic_of(&sensor_msgs_msg_dds__LaserScan__desc, name, "/ping"));
  Reading reading = reading_of(topic_of(&sensor_msgs_msg_dds__LaserScan__desc, name, "/pong"));
  Scan scan = scan_of(0);
  do must(dds_write(writer, &scan));
  while (!next(&reading, DDS_MSECS(100)));
  while (next(&reading, DDS_MSECS(200))) continue;
  dds_duration_t *trips = calloc((size_t)count, sizeof *trips);
  for (int index = 0; index < count; index++) {
    dds_time_t start = dds_time();
    must(dds_write(writer, &scan));
    if (!next(&reading, DDS_SECS(10))) exit(1);
    trips[index] = dds_time() - start;
  }
  for (int index = 0; index < count; index++) printf("%lld\n", (long long)trips[index]);
}

static void film(const char *name) {
  dds_entity_t writer = writer_of(topic_of(&sensor_msgs_msg_dds__Image__desc, name, ""));
  uint32_t width = (uint32_t)size * 16 / 9, bytes = 3 * width * (uint32_t)size;
  Image image = {.height = (uint32_t)size, .width = width, .encoding = "rgb8", .step = 3 * width,
                 .data = {._length = bytes, ._buffer = calloc(bytes, 1)}};
  await_reader(writer);
  dds_sleepfor(DDS_MSECS(300));
  dds_time_t start = dds_time();
  for (int index = 0; index < count; index++) {
    dds_sleepfor(start + index * DDS_SECS(1) / 30 - dds_time());
    stamp(&image.header, index);
    image.data._buffer[0] = image.data._buffer[bytes - 1] = (uint8_t)index;
    must(dds_write(writer, &image));
  }
  printf("%lld\n", (long long)(dds_time() - start));
  dds_wait_for_acks(writer, DDS_SECS(5));
}

static void watch(const char *name) {
  Reading reading = reading_of(topic_of(&sensor_msgs_msg_dds__Image__desc, name, ""));
  for (int index = 0; index < count; index++) {
    const Image *it = next(&reading, DDS_SECS(index == 0 ? 30 : 3));
    if (!it) return;
    printf("%s %s %u %u %u %u %u\n", it->header.frame_id, it->encoding, it->width, it->height, it->step,
           it->data._length, it->data._buffer[it->data._length - 1]);
  }
}

// Prints the topic and USER_DATA of the endpoint that has this id, once it has been discovered.
static void describe(dds_entity_t list, const uint8_t *id) {
  enum { MOST = 256 };
  for (int attempt = 0; attempt < 100; attempt++, dds_sleepfor(DDS_MSECS(10))) {
    void *samples[MOST] = {0};
    dds_sample_info_t infos[MOST];
    int found = 0, length = must(dds_read(list, samples, infos, MOST, MOST));
    for (int index = 0; index < length && !found; index++) {
      const dds_builtintopic_endpoint_t *endpoint = samples[index];
      if (!infos[index].valid_data || memcmp(endpoint->key.v, id, 16) != 0) continue;
      void *data = NULL;
      size_t bytes = 0;
      dds_qget_userdata(endpoint->qos, &data, &bytes);
      found = printf(" %s %.*s", endpoint->topic_name, (int)bytes, (char *)data);
      dds_free(data);
    }
    if (length > 0) dds_return_loan(list, samples, length);
    if (found) return;
  }
}

static void list_nodes(void) {
  dds_entity_t readers = must(dds_create_reader(participant, DDS_BUILTIN_TOPIC_DCPSSUBSCRIPTION, NULL, NULL));
  dds_entity_t writers = must(dds_create_reader(participant, DDS_BUILTIN_TOPIC_DCPSPUBLICATION, NULL, NULL));
  dds_entity_t topic = topic_of(&rmw_dds_common_msg_dds__ParticipantEntitiesInfo__desc, "ros_discovery_info", "");
  Reading reading = reading_of(topic);
#ifdef HUMBLE
  // A Humble node has this writer, with no type hash.
  writer_of(topic);
#endif
  puts("ready");
  for (;;) {
    const rmw_dds_common_msg_dds__ParticipantEntitiesInfo_ *info = next(&reading, DDS_INFINITY);
    for (uint32_t index = 0; index < info->node_entities_info_seq._length; index++) {
      const rmw_dds_common_msg_dds__NodeEntitiesInfo_ *node = &info->node_entities_info_seq._buffer[index];
      printf("%s %s reads", node->node_namespace, node->node_name);
      for (uint32_t at = 0; at < node->reader_gid_seq._length; at++)
        describe(readers, node->reader_gid_seq._buffer[at].data);
      printf(" writes");
      for (uint32_t at = 0; at < node->writer_gid_seq._length; at++)
        describe(writers, node->writer_gid_seq._buffer[at].data);
      puts("");
    }
  }
}

int main(int argc, char **argv) {
  if (argc != 6) return 2;
  const char *role = argv[1], *name = argv[2];
  count = atoi(argv[3]);
  size = atoi(argv[4]);
  int is_reliable = strchr(argv[5], 'r') != NULL, is_latched = strchr(argv[5], 'l') != NULL;
  setlinebuf(stdout);
  participant = must(dds_create_participant((dds_domainid_t)atoi(getenv("ROS_DOMAIN_ID")), NULL, NULL));
  qos = dds_create_qos();
  dds_qset_reliability(qos, is_reliable ? DDS_RELIABILITY_RELIABLE : DDS_RELIABILITY_BEST_EFFORT, DDS_SECS(30));
  dds_qset_durability(qos, is_latched ? DDS_DURABILITY_TRANSIENT_LOCAL : DDS_DURABILITY_VOLATILE);
  dds_qset_history(qos, DDS_HISTORY_KEEP_LAST, count);
  dds_qset_durability_service(qos, 0, DDS_HISTORY_KEEP_LAST, count, -1, -1, -1);

  if (!strcmp(role, "pub")) publish(name, is_latched);
  else if (!strcmp(role, "sub")) subscribe(name);
  else if (!strcmp(role, "echo")) echo(name);
  else if (!strcmp(role, "ping")) ping(name);
  else if (!strcmp(role, "film")) film(name);
  else if (!strcmp(role, "watch")) watch(name);
  else if (!strcmp(role, "nodes")) list_nodes();
  else return 2;
  dds_delete(participant);
  return 0;
}
