#include "views/search.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/unicode.hpp"

namespace tw {
namespace {

using Hits = std::vector<std::uint8_t>;

void searchLabels(const Column& column, std::string_view needle, Hits& hits) {
  const Labels& labels = column.labels();
  Hits labelHits{0};  // The first stands for a missing cell.
  for (std::size_t begin = 0; begin < labels.size(); begin += rowsPerPiece) {
    checkpoint();
    std::vector<std::string> texts(std::min(rowsPerPiece, labels.size() - begin));
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = labels[begin + i];
    convertTexts(texts, TextForm::lower);
    for (const std::string& text : texts) labelHits.push_back(text.find(needle) != std::string::npos ? 1 : 0);
  }
  const std::vector<std::int32_t> codes = column.codes();
  for (Row row = 0; row < codes.size(); ++row) hits[row] |= labelHits[codes[row] + 1];
}

/// Most searches are for words, which spares spelling every number.
bool canHold(ColumnType type, std::string_view needle) {
  const std::string_view letters = type == ColumnType::boolean ? "truefals" : "0123456789.+-:etz";
  return needle.find_first_not_of(letters) == std::string_view::npos;
}

void searchSpellings(const Column& column, std::string_view needle, Hits& hits) {
  const auto sameLetter = [](char spelt, char lower) { return (spelt >= 'A' ? spelt | ' ' : spelt) == lower; };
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
  std::vector<std::string> needle{std::move(text)};
  convertTexts(needle, TextForm::lower);
  Hits hits(table.rowCount());
  for (const Field& field : table.fields()) {
    if (field.cells.type() == ColumnType::text) {
      searchLabels(field.cells, needle.front(), hits);
    } else if (canHold(field.cells.type(), needle.front())) {
      searchSpellings(field.cells, needle.front(), hits);
    }
  }
  std::vector<Row> rows;
  for (Row row = 0; row < hits.size(); ++row) {
    if (hits[row] != 0) rows.push_back(row);
  }
  return rows;
}

}  // namespace tw
