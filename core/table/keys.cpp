#include "table/keys.hpp"

#include <algorithm>
#include <bit>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "table/texts.hpp"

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

/// Adds to `rows` those of one stretch in which two columns of a type differ.
void findDiffering(const Column& first, const Column& second, Row begin, std::size_t count, std::vector<Row>& rows) {
  if (first.type() != ColumnType::text) {
    std::array<std::uint64_t, rowsPerStretch> a;
    std::array<std::uint64_t, rowsPerStretch> b;
    readKeys(first, begin, std::span(a).first(count));
    readKeys(second, begin, std::span(b).first(count));
    for (std::size_t i = 0; i < count; ++i) {
      if (a[i] != b[i]) rows.push_back(begin + i);
    }
    return;
  }
  std::array<std::int32_t, rowsPerStretch> a;
  std::array<std::int32_t, rowsPerStretch> b;
  first.readCodes(begin, std::span(a).first(count));
  second.readCodes(begin, std::span(b).first(count));
  const bool sameLabels = &first.labels() == &second.labels();
  for (std::size_t i = 0; i < count; ++i) {
    if (a[i] == b[i] && (sameLabels || a[i] < 0)) continue;
    if (a[i] < 0 || b[i] < 0 || first.labels()[a[i]] != second.labels()[b[i]]) rows.push_back(begin + i);
  }
}

}  // namespace

void readKeys(const Column& column, std::size_t begin, std::span<std::uint64_t> out) {
  const bool date = column.type() == ColumnType::date;
  // A double holds the milliseconds of any day, but not the microseconds of any time.
  if (date && column.dateKind() != DateKind::day) {
    for (Row row = begin; std::uint64_t& key : out) {
      key = column.isMissing(row) ? missingKey : column.moment(row).utcMicros();
      ++row;
    }
    return;
  }
  const auto keyOf = [date](double value) -> std::uint64_t {
    if (isMissing(value)) return missingKey;
    return date ? static_cast<std::int64_t>(value) * 1000 : std::bit_cast<std::int64_t>(value + 0.0);
  };
  column.scan(begin, begin + out.size(), [&](std::size_t first, std::span<double> values) {
    std::ranges::transform(values, out.begin() + (first - begin), keyOf);
  });
}

RowHasher::RowHasher(std::span<const Column> columns) : columns_(columns) {
  for (const Column& column : columns) labelHashes_.push_back(labelHashes(column));
}

void RowHasher::read(std::size_t begin, std::span<std::uint64_t> out) const {
  std::array<std::uint64_t, rowsPerStretch> buffer;
  for (std::size_t done = 0; done < out.size(); done += rowsPerStretch) {
    const std::span keys(buffer.data(), std::min(rowsPerStretch, out.size() - done));
    const std::span sums = out.subspan(done, keys.size());
    std::ranges::fill(sums, 0);
    for (std::size_t c = 0; c < columns_.size(); ++c) {
      if (columns_[c].type() == ColumnType::text) {
        readTextHashes(columns_[c], labelHashes_[c], begin + done, keys);
      } else {
        readKeys(columns_[c], begin + done, keys);
      }
      // The rotation brings down the high bits, where doubles differ, for the multiplication to spread.
      // Vectors have no quick product of 64 bits.
#pragma clang loop vectorize(disable)
      for (std::size_t i = 0; i < keys.size(); ++i) sums[i] = std::rotl(sums[i] ^ keys[i], 27) * 0x9E3779B97F4A7C15ULL;
    }
#pragma clang loop vectorize(disable)
    for (std::uint64_t& sum : sums) sum = scatter(sum);
  }
}

std::vector<std::uint64_t> hashRows(std::span<const Column> columns, std::size_t rowCount) {
  const RowHasher hasher(columns);
  std::vector<std::uint64_t> hashes(rowCount);
  parallelFor(rowCount, rowsPerPiece,
              [&](Row begin, Row end) { hasher.read(begin, std::span(hashes).subspan(begin, end - begin)); });
  return hashes;
}

std::vector<Row> differingRows(const Column& first, const Column& second) {
  if (first.shares(second)) return {};
  if (first.type() != second.type()) return differingRows(asText(first), asText(second));
  return findRows(first.size(), [&](std::size_t begin, std::size_t end) {
    std::vector<Row> rows;
    for (; begin < end; begin += rowsPerStretch) {
      findDiffering(first, second, begin, std::min(rowsPerStretch, end - begin), rows);
    }
    return rows;
  });
}

}  // namespace tw
