// A Fast DDS peer with generated types, on loopback alone: fastdds ROLE TOPIC COUNT SIZE QOS
// QOS has r for reliable and l for latched; b sends big-endian, and m cuts every other message short.
// With n it sends other fields under the same name, which have no string outside a sequence.
#include "messagesPubSubTypes.h"
#include <fastcdr/Cdr.h>
#include <fastdds/dds/domain/DomainParticipant.hpp>
#include <fastdds/dds/domain/DomainParticipantFactory.hpp>
#include <fastdds/dds/publisher/DataWriter.hpp>
#include <fastdds/dds/publisher/Publisher.hpp>
#include <fastdds/dds/subscriber/DataReader.hpp>
#include <fastdds/dds/subscriber/SampleInfo.hpp>
#include <fastdds/dds/subscriber/Subscriber.hpp>
#include <fastdds/rtps/transport/UDPv4TransportDescriptor.h>
#include <fastrtps/utils/IPLocator.h>
#include <numeric>
#include <thread>

using namespace eprosima::fastdds::dds;
namespace rtps = eprosima::fastrtps::rtps;
using Scan = sensor_msgs::msg::dds_::LaserScan_;

static std::string flags;
static int count, size;

static bool has(char flag) { return flags.find(flag) != std::string::npos; }

static void write_numbers(eprosima::fastcdr::Cdr &cdr) {
  cdr << true << int16_t{-2} << std::array<double, 6>{1, 2, 3, 4, 5, 6};
  cdr << std::vector<std::array<float, 3>>(size, {7, 8, 9}) << std::vector<std::string>(size, "ten");
  cdr << std::array<float, 2>{11, 12} << std::vector<int64_t>(size, 13) << int32_t{14} << uint32_t{15};
}

struct ScanType : sensor_msgs::msg::dds_::LaserScan_PubSubType {
  ScanType() {
    // As ROS does, it sends no type information.
    auto_fill_type_object(false);
    auto_fill_type_information(false);
  }

  bool serialize(void *data, rtps::SerializedPayload_t *payload) override {
    using eprosima::fastcdr::Cdr;
    const Scan *scan = static_cast<Scan *>(data);
    eprosima::fastcdr::FastBuffer buffer(reinterpret_cast<char *>(payload->data), payload->max_size);
    Cdr cdr(buffer, has('b') ? Cdr::BIG_ENDIANNESS : Cdr::LITTLE_ENDIANNESS, Cdr::DDS_CDR);
    payload->encapsulation = has('b') ? CDR_BE : CDR_LE;
    cdr.serialize_encapsulation();
    if (has('n')) write_numbers(cdr);
    else scan->serialize(cdr);
    const bool is_cut = has('m') && static_cast<int>(scan->angle_min()) % 2 == 1;
    payload->length = is_cut ? 32 : static_cast<uint32_t>(cdr.getSerializedDataLength());
    return true;
  }
};

static DomainParticipant *join() {
  DomainParticipantQos qos;
  rtps::Locator_t loopback;
  rtps::IPLocator::setIPv4(loopback, 127, 0, 0, 1);
  qos.wire_protocol().builtin.metatrafficUnicastLocatorList.push_back(loopback);
  qos.wire_protocol().builtin.initialPeersList.push_back(loopback);
  auto udp = std::make_shared<eprosima::fastdds::rtps::UDPv4TransportDescriptor>();
  udp->interfaceWhiteList.push_back("127.0.0.1");
  udp->maxInitialPeersRange = 16;
  udp->receiveBufferSize = 4 << 20;
  qos.transport().use_builtin_transports = false;
  qos.transport().user_transports.push_back(udp);
  return DomainParticipantFactory::get_instance()->create_participant(atoi(getenv("ROS_DOMAIN_ID")), qos);
}

template <typename Qos> static Qos configured() {
  Qos qos;
  qos.reliability().kind = has('r') ? RELIABLE_RELIABILITY_QOS : BEST_EFFORT_RELIABILITY_QOS;
  qos.durability().kind = has('l') ? TRANSIENT_LOCAL_DURABILITY_QOS : VOLATILE_DURABILITY_QOS;
  qos.history().depth = count;
  qos.resource_limits().max_samples_per_instance = qos.resource_limits().max_samples = count;
  qos.resource_limits().max_instances = qos.resource_limits().allocated_samples = 1;
  qos.endpoint().history_memory_policy = rtps::PREALLOCATED_WITH_REALLOC_MEMORY_MODE;
  qos.data_sharing().off();
  return qos;
}

static void publish(DomainParticipant *participant, Topic *topic) {
  auto qos = configured<DataWriterQos>();
  qos.reliable_writer_qos().times.heartbeatPeriod = {0, 50000000};
  DataWriter *writer = participant->create_publisher(PUBLISHER_QOS_DEFAULT)->create_datawriter(topic, qos);
  PublicationMatchedStatus matched;
  while (!has('l') && matched.current_count < 1) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    writer->get_publication_matched_status(matched);
  }
  puts("ready");
  while (getchar() != EOF) {
    for (int index = 0; index < count; index++) {
      Scan scan;
      scan.header().stamp().sec(static_cast<int32_t>(time(nullptr)));
      scan.header().stamp().nanosec(index);
      scan.header().frame_id("laser");
      scan.angle_min(static_cast<float>(index));
      scan.ranges().resize(size);
      std::iota(scan.ranges().begin(), scan.ranges().end(), static_cast<float>(index));
      if (!writer->write(&scan)) exit(1);
    }
    writer->wait_for_acknowledgments({20, 0});
    puts("sent");
  }
}

static void subscribe(DomainParticipant *participant, Topic *topic) {
  DataReader *reader =
      participant->create_subscriber(SUBSCRIBER_QOS_DEFAULT)->create_datareader(topic, configured<DataReaderQos>());
  puts("ready");
  for (int index = 0; index < count;) {
    Scan scan;
    SampleInfo info;
    reader->wait_for_unread_message({1, 0});
    if (reader->take_next_sample(&scan, &info) != ReturnCode_t::RETCODE_OK || !info.valid_data) continue;
    printf("%d %u %s %.0f %zu %.0f\n", scan.header().stamp().sec(), scan.header().stamp().nanosec(),
           scan.header().frame_id().c_str(), scan.angle_min(), scan.ranges().size(),
           std::accumulate(scan.ranges().begin(), scan.ranges().end(), 0.0));
    index++;
  }
}

int main(int argc, char **argv) {
  if (argc != 6) return 2;
  count = atoi(argv[3]);
  size = atoi(argv[4]);
  flags = argv[5];
  setlinebuf(stdout);
  DomainParticipant *participant = join();
  if (!participant) return 1;
  TypeSupport type(new ScanType());
  type.register_type(participant);
  Topic *topic = participant->create_topic(std::string("rt") + argv[2], type.get_type_name(), TOPIC_QOS_DEFAULT);
  (std::string(argv[1]) == "pub" ? publish : subscribe)(participant, topic);
  participant->delete_contained_entities();
  DomainParticipantFactory::get_instance()->delete_participant(participant);
}
