#include <algorithm>
#include <array>

#include "csv/decoding.hpp"
#include "table/packer.hpp"

namespace tw {
namespace {

/// A date as the integers that a column's planes are made of.
enum Part : std::uint8_t { days, seconds, micros, offset, partCount };

std::array<std::int32_t, partCount> partsOf(const Moment& moment) {
  // Counted from before the year 0, a time is positive, so that dividing rounds down.
  constexpr std::int64_t daysBefore1970 = 800'000;
  const auto count = static_cast<std::uint64_t>(moment.micros + daysBefore1970 * microsPerDay);
  const std::uint64_t second = count / microsPerSecond;
  return {static_cast<std::int32_t>(static_cast<std::int64_t>(second / secondsPerDay) - daysBefore1970),
          static_cast<std::int32_t>(second % secondsPerDay), static_cast<std::int32_t>(count % microsPerSecond),
          moment.offsetMinutes};
}

constexpr std::array<std::int32_t, partCount> absentParts{Strip::empty, 0, 0, 0};

/// A plane of zeros says nothing, and is left empty.
Packed unlessZero(Packed plane) {
  const auto* repeated = std::get_if<Packed::Repeated>(&plane.cells());
  return repeated && repeated->value == 0 ? Packed() : std::move(plane);
}

Packed secondsSince1970(const Packed& days, const Packed& seconds) {
  std::vector<double> all(days.size());
  std::array<double, 1024> buffer;
  for (std::size_t begin = 0; begin < all.size(); begin += buffer.size()) {
    const std::span out(&all[begin], std::min(buffer.size(), all.size() - begin));
    days.read(nullptr, begin, out);
    seconds.read(nullptr, begin, std::span(buffer).first(out.size()));
    for (std::size_t index = 0; index < out.size(); ++index) out[index] = out[index] * secondsPerDay + buffer[index];
  }
  return Packed(std::move(all));
}

class DateAssembly {
 public:
  explicit DateAssembly(std::size_t size) : planes_{Packer(size), Packer(size), Packer(size), Packer(size)} {}

  /// False at a misfit.
  bool add(const Strip& strip, LabelReader<WrittenDate> read) {
    if (!interpret(strip, read)) return false;
    zeros_.resize(std::max(zeros_.size(), strip.size()));
    planes_[days].append(strip.holdsDays ? strip.read(room_) : decoders_[days].decode(strip));
    for (const Part part : {seconds, micros, offset}) {
      const bool allZero =
          std::ranges::count(decoders_[part].meaningsFor(strip), 0) == std::ptrdiff_t(strip.labelCount());
      planes_[part].append(allZero ? std::span(zeros_).first(strip.size()) : decoders_[part].decode(strip, 0));
    }
    return true;
  }

  Column finish() && {
    const auto plane = [this](Part part) { return std::move(planes_[part]).finish(); };
    return Column({.type = ColumnType::date,
                   .values = kind_ == DateKind::day ? plane(days) : secondsSince1970(plane(days), plane(seconds)),
                   .detail = unlessZero(plane(micros)),
                   .offsets = unlessZero(plane(offset)),
                   .dateKind = kind_});
  }

 private:
  bool interpret(const Strip& strip, LabelReader<WrittenDate> read) {
    std::array<std::span<std::int32_t>, partCount> meanings;
    for (std::size_t part = 0; part < partCount; ++part) meanings[part] = decoders_[part].meaningsFor(strip);
    WrittenDate date;
    for (std::size_t code = 0; code < strip.labelCount(); ++code) {
      const Meaning meaning = read((*strip.labels)[code], date);
      if (meaning == Meaning::misfit) return false;
      if (meaning == Meaning::value) kind_ = std::max(kind_, date.kind);
      const auto parts = meaning == Meaning::value ? partsOf(date.moment) : absentParts;
      for (std::size_t part = 0; part < partCount; ++part) meanings[part][code] = parts[part];
    }
    return true;
  }

  std::array<Packer, partCount> planes_;
  std::array<Decoder, partCount> decoders_;
  std::vector<std::int32_t> room_;
  std::vector<std::int32_t> zeros_;
  DateKind kind_ = DateKind::day;
};

}  // namespace

std::optional<Column> dateColumn(Strips strips, LabelReader<WrittenDate> read) {
  DateAssembly assembly(cellCount(strips));
  for (const Strip& strip : strips) {
    if (!assembly.add(strip, read)) return std::nullopt;
  }
  return std::move(assembly).finish();
}

}  // namespace tw
