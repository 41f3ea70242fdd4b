#include "table/value_order.hpp"

#include <algorithm>

#include "base/progress.hpp"
#include "base/radix_sort.hpp"

namespace tw {
namespace {

constexpr std::size_t bytesPerKey = 7;
/// The last byte of the key of a text that goes on beyond it.
constexpr std::uint8_t goesOn = bytesPerKey + 1;

/// The first bytes of `text`, then how many there are.
std::uint64_t keyOfText(std::string_view text) {
  std::uint64_t key = std::min<std::size_t>(text.size(), goesOn);
  for (std::size_t i = 0; i < std::min(text.size(), bytesPerKey); ++i)
    key |= std::uint64_t{static_cast<unsigned char>(text[i])} << 8 * (bytesPerKey - i);
  return key;
}

/// Sorts by the first bytes, then those that tie by the next, and so on.
void sortTexts(const Column& texts, std::span<Keyed> rows) {
  struct Tie {
    std::span<Keyed> rows;
    std::size_t bytes;  ///< That they have in common.
  };
  const std::vector<std::int32_t> codes = texts.codes();
  for (std::vector<Tie> ties{{rows, 0}}; !ties.empty();) {
    const Tie tie = ties.back();
    ties.pop_back();
    if (tie.rows.size() > 1000) checkpoint();
    for (Keyed& row : tie.rows) row.key = keyOfText(texts.labels()[codes[row.index]].substr(tie.bytes));
    sortByKey(tie.rows);
    for (auto first = tie.rows.begin(); first != tie.rows.end();) {
      const auto last = std::find_if(first, tie.rows.end(), [&](const Keyed& row) { return row.key != first->key; });
      if (last - first > 1 && static_cast<std::uint8_t>(first->key) == goesOn)
        ties.push_back({{first, last}, tie.bytes + bytesPerKey});
      first = last;
    }
  }
}

std::uint64_t keyOfValue(const Column& values, Row row) {
  if (values.type() != ColumnType::date) return sortKey(values.number(row));
  return static_cast<std::uint64_t>(values.moment(row).utcMicros()) ^ 1ULL << 63U;
}

}  // namespace

std::vector<Row> orderOfValues(const Column& values) {
  const bool text = values.type() == ColumnType::text;
  std::vector<Keyed> rows(values.size());
  for (Row row = 0; row < rows.size(); ++row) rows[row] = {.key = text ? 0 : keyOfValue(values, row), .index = row};
  text ? sortTexts(values, rows) : sortByKey(rows);
  std::vector<Row> order(rows.size());
  std::ranges::transform(rows, order.begin(), &Keyed::index);
  return order;
}

}  // namespace tw
