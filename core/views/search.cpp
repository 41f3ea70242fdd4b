#include "views/search.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"

namespace tw {
namespace {

using Hits = std::vector<std::uint8_t>;

void searchLabels(const Column& column, std::string_view needle, Hits& hits) {
  const Labels& labels = column.labels();
  Hits labelHits{0};  // The first stands for a missing cell.
  convertInBatches(
      labels.size(), [&](std::size_t code) { return labels[code]; },
      [](std::string& batch) { convertText(batch, TextForm::lower); },
      [&](std::size_t, std::string_view text) { labelHits.push_back(text.find(needle) != text.npos ? 1 : 0); });
  const std::vector<std::int32_t> codes = column.codes();
  for (Row row = 0; row < codes.size(); ++row) hits[row] |= labelHits[codes[row] + 1];
}

/// Most searches are for words, which spares spelling every number.
bool canHold(ColumnType type, std::string_view needle) {
  const std::string_view letters = type == ColumnType::boolean ? "truefals" : "0123456789.+-:etz";
  return needle.find_first_not_of(letters) == std::string_view::npos;
}

void searchSpellings(const Column& column, std::string_view needle, Hits& hits) {
  const auto sameLetter = [](char spelt, char lower) { return inLowerCase(spelt) == lower; };
  parallelFor(column.size(), rowsPerPiece, [&](std::size_t begin, std::size_t end) {
    for (Row row = begin; row < end; ++row) {
      if (hits[row] != 0) continue;
      const std::string text = column.text(row);
      hits[row] = std::ranges::search(text, needle, sameLetter).empty() ? 0 : 1;
    }
  });
}

}  // namespace

std::vector<Row> searchRows(const Table& table, std::string text) {
  convertText(text, TextForm::lower);
  Hits hits(table.rowCount());
  for (const Field& field : table.fields()) {
    if (field.cells.type() == ColumnType::text) {
      searchLabels(field.cells, text, hits);
    } else if (canHold(field.cells.type(), text)) {
      searchSpellings(field.cells, text, hits);
    }
  }
  std::vector<Row> rows;
  for (Row row = 0; row < hits.size(); ++row) {
    if (hits[row] != 0) rows.push_back(row);
  }
  return rows;
}

}  // namespace tw
