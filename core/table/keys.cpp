#include "table/keys.hpp"

#include <algorithm>
#include <bit>

#include "base/parallel.hpp"
#include "base/random.hpp"

namespace tw {
namespace {

constexpr std::size_t rowsPerStretch = 512;

/// The hashes of a text column's labels, where there are fewer of them than rows. The first stands for a missing cell.
std::vector<std::uint64_t> labelHashes(const Column& column) {
  if (column.type() != ColumnType::text || column.labels().size() > column.size() / 2) return {};
  std::vector<std::uint64_t> hashes(column.labels().size() + 1, missingKey);
  for (std::size_t code = 1; code < hashes.size(); ++code) hashes[code] = hashText(column.labels()[code - 1]);
  return hashes;
}

void readTextHashes(const Column& column, std::span<const std::uint64_t> known, std::size_t begin,
                    std::span<std::uint64_t> out) {
  std::array<std::int32_t, rowsPerStretch> codes;
  column.readCodes(begin, std::span(codes).first(out.size()));
  for (std::size_t i = 0; i < out.size(); ++i) {
    if (known.empty()) {
      out[i] = codes[i] < 0 ? missingKey : hashText(column.labels()[codes[i]]);
    } else {
      out[i] = known[codes[i] + 1];
    }
  }
}

}  // namespace

void readKeys(const Column& column, std::size_t begin, std::span<std::uint64_t> out) {
  const auto keyOf = [](double value) {
    return isMissing(value) ? missingKey : std::bit_cast<std::uint64_t>(value + 0.0);
  };
  column.scan(begin, begin + out.size(), [&](std::size_t first, std::span<double> values) {
    std::ranges::transform(values, out.begin() + (first - begin), keyOf);
  });
  if (column.type() != ColumnType::date) return;
  for (std::size_t i = 0; i < out.size(); ++i) {
    if (out[i] == missingKey) continue;
    // A double holds the milliseconds of any day, but not the microseconds of any time.
    const bool day = column.dateKind() == DateKind::day;
    out[i] =
        day ? static_cast<std::int64_t>(std::bit_cast<double>(out[i])) * 1000 : column.moment(begin + i).utcMicros();
  }
}

std::vector<std::uint64_t> hashRows(std::span<const Column> columns, std::size_t rowCount) {
  std::vector<std::vector<std::uint64_t>> known;
  for (const Column& column : columns) known.push_back(labelHashes(column));
  std::vector<std::uint64_t> hashes(rowCount);
  parallelFor(rowCount, rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    std::array<std::uint64_t, rowsPerStretch> buffer;
    for (; begin < end; begin += rowsPerStretch) {
      const std::span keys(buffer.data(), std::min(rowsPerStretch, end - begin));
      const std::span sums(hashes.data() + begin, keys.size());
      for (std::size_t c = 0; c < columns.size(); ++c) {
        if (columns[c].type() == ColumnType::text) {
          readTextHashes(columns[c], known[c], begin, keys);
        } else {
          readKeys(columns[c], begin, keys);
        }
        // The rotation brings down the high bits, where doubles differ, for the multiplication to spread.
        for (std::size_t i = 0; i < keys.size(); ++i)
          sums[i] = std::rotl(sums[i] ^ keys[i], 27) * 0x9E3779B97F4A7C15ULL;
      }
      for (std::uint64_t& sum : sums) sum = scatter(sum);
    }
  });
  return hashes;
}

bool sameValue(const Column& first, Row a, const Column& second, Row b) {
  const double x = first.number(a);
  const double y = second.number(b);
  if (isMissing(x) || isMissing(y)) return isMissing(x) && isMissing(y);
  if (first.type() == ColumnType::date) return first.moment(a).utcMicros() == second.moment(b).utcMicros();
  if (first.type() != ColumnType::text) return x == y;
  return first.labels()[static_cast<std::size_t>(x)] == second.labels()[static_cast<std::size_t>(y)];
}

}  // namespace tw
