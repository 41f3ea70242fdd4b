#include "csv/dialect.hpp"

#include <algorithm>

#include "csv/cursor.hpp"
#include "csv/kinds.hpp"

namespace tw {
namespace {

/// The first rows of a file, as one dialect parts them.
struct Trial {
  Dialect dialect;
  std::vector<Record> records;  ///< Without the blank ones.
  std::size_t width;

  Trial(Excerpt head, std::size_t begin, Dialect tried)
      : dialect(tried), records(sampleRecords(head, begin, tried)), width(usualWidth(records)) {
    std::erase_if(records, [](const Record& record) { return record.isBlank(); });
  }

  double share(FunctionRef<bool(const Record&)> holds) const {
    return static_cast<double>(std::ranges::count_if(records, holds)) / std::max<double>(records.size(), 1);
  }

  /// Rows of the usual width count in full, and other rows that have the delimiter by half. Lines above the first
  /// of the usual width may be titles, and count for little.
  double regularity() const {
    double regular = 0;
    double all = 0;
    for (const Record& record : records) {
      const bool title = regular == 0 && record.size() != width;
      all += title ? 0.25 : 1;
      if (!title && record.size() > 1) regular += record.size() == width ? 1 : 0.5;
    }
    return regular / std::max(all, 1.0);
  }

  double strays() const {
    return share([](const Record& record) { return record.hasStrayQuote; });
  }

  double quotedRows() const {
    return share([](const Record& record) { return std::ranges::any_of(record.cells, &Cell::quoted); });
  }
};

/// From 0 to 1: how sure a sign the cell is of having been cut out with the wrong delimiter.
double oddness(const Cell& cell) {
  const std::string_view text = cell.content();
  if (cell.quoted || text.find_first_of("\t;|,\"") == std::string_view::npos) return 0;
  const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (has("\t") || has(",\"") || has(";\"") || has("\",") || has("\";")) return 1;
  if (has(";")) return has("; ") ? 0.4 : 0.8;
  if (has("|")) return 0.5;
  return has(",") && !has(", ") && kindOf(text) == CellKind::text ? 0.4 : 0;
}

bool hasTypedColumn(const Trial& trial) {
  return std::ranges::any_of(countKinds(std::span(trial.records).subspan(1), trial.width),
                             [](const KindCounts& kinds) { return isTyped(kinds.usual()); });
}

/// Whether one word stands over lines such as "red;green": a single column of lists.
bool isColumnOfLists(const Trial& trial) {
  const Record& first = trial.records.front();
  return first.size() == 1 && first.cells[0].content().find(' ') == std::string_view::npos &&
         first.end == trial.records[1].begin && !hasTypedColumn(trial);
}

double scoreOf(const Trial& trial) {
  if (trial.width < 2) return 0;
  if (trial.dialect.delimiter != ',' && trial.records.size() > 1 && isColumnOfLists(trial)) return 0;
  double odd = 0;
  double cells = 0;
  for (const Record& record : trial.records) {
    for (const Cell& cell : record.cells) odd += oddness(cell);
    cells += static_cast<double>(record.size());
  }
  // Two columns come about by chance more easily than ten.
  return trial.regularity() * (1 - 0.8 * odd / cells) * (1 - 0.2 / static_cast<double>(trial.width));
}

std::string_view lineOf(const Record& record, Excerpt head) {
  std::string_view line = head.text.substr(record.begin, record.end - record.begin);
  while (!line.empty() && isLineEnd(line.back())) line.remove_suffix(1);
  return withoutPadding(line);
}

/// Whether a name stands over lines such as "1,5" or "3 April, 2021", which are one value each.
bool isColumnOfValues(const Trial& trial, Excerpt head) {
  return trial.width <= 3 && trial.records.size() > 1 && trial.records.front().size() == 1 &&
         std::ranges::all_of(std::span(trial.records).subspan(1), [&](const Record& record) {
           return record.size() == 1 || isTyped(kindOf(lineOf(record, head)));
         });
}

/// Spaces also stand inside names, addresses and dates, so they need more proof than the other delimiters.
bool isAlignedTable(const Trial& trial, Excerpt head) {
  if (trial.width < 2 || trial.records.size() < 2 || trial.regularity() < 0.9) return false;
  if (kindOf(lineOf(trial.records.back(), head)) == CellKind::date) return false;
  const auto hasRun = [&](const Record& record) { return lineOf(record, head).find("  ") != std::string_view::npos; };
  if (trial.share(hasRun) >= 0.5) return true;

  const Record& first = trial.records.front();
  const bool headed = first.size() == trial.width || (first.size() > 1 && first.cells[0].quoted);
  if (!headed && !first.cells[0].text.starts_with('#')) return false;
  const bool sameFirstWord =
      trial.records.size() > 2 && trial.records[1].cells[0].text == trial.records.back().cells[0].text;
  if (sameFirstWord && trial.width == 2 && !isTyped(kindAt(trial.records.back(), 0))) return false;
  return hasTypedColumn(trial) || trial.quotedRows() == 1;
}

char detectDelimiter(Excerpt head, std::size_t begin, Dialect dialect) {
  const auto tryOut = [&](char delimiter) {
    dialect.delimiter = delimiter;
    return Trial(head, begin, dialect);
  };
  char best = ',';
  double bestScore = 0;
  for (const char delimiter : {',', ';', '\t', '|'}) {
    if (head.text.find(delimiter, begin) == std::string_view::npos) continue;
    const Trial trial = tryOut(delimiter);
    if (delimiter == ',' && trial.width > 1 && isColumnOfValues(trial, head)) return ';';
    // Pipes part the items of a list as often as they part cells.
    const double score = scoreOf(trial) * (delimiter == '|' ? 0.85 : 1);
    const bool headed = score > 0 && trial.width > 2 && trial.records.front().size() == trial.width;
    if (score > bestScore && (delimiter == ',' || trial.regularity() > (headed ? 0.35 : 0.6))) {
      best = delimiter;
      bestScore = score;
    }
  }
  if (bestScore >= 0.95) return best;
  const Trial aligned = tryOut(' ');
  if (!isAlignedTable(aligned, head)) return best;
  // Decimal commas between spaces part a row regularly too.
  const auto isAllTyped = [](const Record& record) {
    return std::ranges::all_of(record.cells, [](const Cell& cell) { return isTyped(kindOf(cell.text)); });
  };
  const bool headed = aligned.records.front().size() == aligned.width && tryOut(best).records.front().size() == 1 &&
                      std::ranges::none_of(aligned.records.back().cells, [&](const Cell& cell) {
                        return oddness(cell) > 0 || cell.text.ends_with(best);
                      });
  return bestScore < 0.5 || (best == ',' && (headed || aligned.share(isAllTyped) > 0.8)) ? ' ' : best;
}

/// Apostrophes are quotes where they enclose cells in most rows, or put the rows in order, and double quotes do not.
bool prefersApostrophes(const Trial& doubles, const Trial& singles) {
  return singles.quotedRows() > doubles.quotedRows() * 4 &&
         (singles.regularity() > doubles.regularity() || (singles.quotedRows() > 0.6 && singles.records.size() > 1));
}

}  // namespace

Dialect detectDialect(Excerpt head, std::size_t begin, const ReadOptions& options) {
  const auto has = [&](std::string_view part) { return head.text.find(part, begin) != std::string_view::npos; };
  const auto withDelimiter = [&](Dialect dialect) {
    dialect.delimiter = options.delimiter ? options.delimiter->front() : detectDelimiter(head, begin, dialect);
    return dialect;
  };
  Dialect dialect =
      withDelimiter({.quote = options.quote.value_or("\"")[0], .backslashEscapes = options.escape == "\\"});
  if (!options.quote && has("'") && dialect.delimiter != '\'') {
    const Dialect singles = withDelimiter({.quote = '\'', .backslashEscapes = dialect.backslashEscapes});
    if (prefersApostrophes({head, begin, dialect}, {head, begin, singles})) dialect = singles;
  }
  if (!options.escape && dialect.quote != 0 && has(std::string{'\\', dialect.quote})) {
    const Dialect escaped{.delimiter = dialect.delimiter, .quote = dialect.quote, .backslashEscapes = true};
    if (Trial(head, begin, escaped).strays() < Trial(head, begin, dialect).strays()) dialect = escaped;
  }
  return dialect;
}

}  // namespace tw
