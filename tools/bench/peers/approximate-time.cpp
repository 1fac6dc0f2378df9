// The peer of the timing/align row: ROS 1 message_filters, ApproximateTime, at 10:1.
// Takes the number of slow samples. Prints the nanoseconds a sample and the checksum, as JSON.
#include <message_filters/sync_policies/approximate_time.h>
#include <message_filters/synchronizer.h>

#include <algorithm>
#include <boost/make_shared.hpp>
#include <chrono>
#include <cstdio>
#include <cstdlib>

struct Reading {
  ros::Time stamp;
  int32_t value;
};

template <>
struct ros::message_traits::TimeStamp<Reading> {
  static ros::Time value(const Reading& reading) { return reading.stamp; }
};

using ReadingPtr = boost::shared_ptr<const Reading>;
using Policy = message_filters::sync_policies::ApproximateTime<Reading, Reading>;

static long count = 0;
static uint32_t hash = 0;
static double times = 0.5;

static void onPair(const ReadingPtr& slow, const ReadingPtr& fast) {
  count++;
  hash = hash * 31 + slow->value + fast->value;
  times += std::max(slow->stamp, fast->stamp).toNSec();
}

// With its receipt time given, as a subscriber gives it, so that the filter reads no clock.
static ros::MessageEvent<const Reading> event(int32_t value, uint64_t timeNs) {
  ros::Time stamp;
  stamp.fromNSec(timeNs);
  return {boost::make_shared<const Reading>(Reading{stamp, value}), stamp};
}

int main(int, char** argv) {
  ros::Time::init();
  const int32_t slowCount = std::atoi(argv[1]);
  message_filters::Synchronizer<Policy> synchronizer(Policy(20));
  synchronizer.registerCallback(&onPair);

  const auto start = std::chrono::steady_clock::now();
  for (int32_t index = 0; index < slowCount * 10; index++) {
    const uint64_t timeNs = index * 1000000ull;
    synchronizer.add<1>(event(index, timeNs));
    if (index % 10 == 0) synchronizer.add<0>(event(index / 10, timeNs + 300000));
  }
  const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
  std::printf("{\"figure\":%f,\"result\":{\"count\":%ld,\"hash\":%d,\"times\":%.17g}}\n",
              took.count() / (slowCount * 11.0), count, static_cast<int32_t>(hash), times);
}
