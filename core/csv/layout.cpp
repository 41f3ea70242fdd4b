#include "csv/layout.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "csv/bytes.hpp"
#include "csv/cursor.hpp"
#include "csv/dialect.hpp"
#include "csv/header.hpp"
#include "csv/markers.hpp"
#include "table/edit.hpp"

namespace tw {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The delimiter that a first line such as "sep=;" declares, as Excel reads it.
std::optional<char> declaredDelimiter(std::string_view line) {
  while (!line.empty() && isLineEnd(line.back())) line.remove_suffix(1);
  if (line.size() == 7 && line.front() == '"' && line.back() == '"') line = line.substr(1, 5);
  if (line.size() != 5 || !spells(line.substr(0, 4), "sep=") || line[4] == '"') return std::nullopt;
  return line[4];
}

bool hasEarlierNames(const Record& record, const ReadOptions& earlier) {
  const auto known = std::ranges::count_if(
      record.cells, [&](const Cell& cell) { return earlier.types.named.contains(std::string(cell.content())); });
  return known > 0 && static_cast<std::size_t>(known) * 2 > record.size();
}

class LayoutFinder {
 public:
  LayoutFinder(Excerpt head, const ReadOptions& options)
      : head_(head), options_(options), earlier_(options.precedent.get()) {}

  Layout find() && {
    const std::size_t start = head_.text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const std::size_t begin = findDialect(start);
    sample_ = sampleRecords(head_, begin, layout_.dialect);
    width_ = usualWidth(sample_);
    if (std::ranges::any_of(sample_, &Record::hasStrayQuote))
      sample_ = sampleRecords(head_, begin, layout_.dialect, width_);
    rest_ = sample_;
    layout_.bodyBegin = begin;
    requireTable();

    takeTitles(begin);
    const Records header = takeHeader();
    takeUnits();
    layout_.bodyLine = lineAt(layout_.bodyBegin);
    layout_.hasPaddedQuotes = std::ranges::count_if(sample_, &Record::hasPaddedQuote) * 2 > std::ssize(sample_);
    nameColumns(header);
    std::vector<Record> regular;
    std::ranges::copy_if(rest_, std::back_inserter(regular),
                         [&](const Record& row) { return row.size() == layout_.width(); });
    layout_.kinds = countKinds(regular, layout_.width());
    return std::move(layout_);
  }

 private:
  std::size_t lineAt(std::size_t offset) const { return countLineEnds(head_.text.substr(0, offset)) + 1; }

  std::string quoted(const Record& record) const {
    const std::string_view text = head_.text.substr(record.begin, record.end - record.begin);
    return inQuotes(text.substr(0, text.find_first_of("\r\n")));
  }

  void notice(std::string code, std::size_t line, std::string message, std::optional<std::string> column = {}) {
    layout_.notices.push_back({std::move(code), std::move(message), std::move(column), line});
  }

  Records take(std::size_t count) {
    const Records taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    if (!taken.empty()) layout_.bodyBegin = taken.back().end;
    return taken;
  }

  /// Returns the offset past the lines that the options skip.
  std::size_t findDialect(std::size_t begin) {
    ReadOptions known = options_;
    const std::size_t secondLine = nextLine(head_.text, begin);
    const std::optional<char> declared = declaredDelimiter(head_.text.substr(begin, secondLine - begin));
    if (declared && !known.delimiter) known.delimiter = std::string(1, *declared);
    if (declared && !options_.skipRows) begin = secondLine;
    for (std::size_t line = 0; line < options_.skipRows.value_or(0) && begin < head_.text.size(); ++line)
      begin = nextLine(head_.text, begin);

    if (!known.delimiter && earlier_ && earlier_->delimiter) {
      const auto records = sampleRecords(head_, begin, {.delimiter = earlier_->delimiter->front()});
      const bool fits =
          earlier_->header == 0U
              ? usualWidth(records) >= earlier_->types.named.size()
              : std::ranges::any_of(records, [&](const Record& record) { return hasEarlierNames(record, *earlier_); });
      if (fits) known.delimiter = earlier_->delimiter;
    }
    layout_.dialect = detectDialect(head_, begin, known);
    return begin;
  }

  void requireTable() const {
    if (std::ranges::all_of(sample_, &Record::isBlank) &&
        (sample_.empty() || (head_.endsFile && sample_.back().end == head_.text.size()))) {
      fail(Fault::badInput, "The file is empty{}: it has no header and no rows.",
           options_.skipRows > 0U ? " below the lines that skipRows leaves out" : "");
    }
    if (sample_.back().size() > limits::columns) failTooWide(lineAt(sample_.back().begin));
  }

  std::size_t titleCount() const {
    const std::size_t blanks = std::ranges::find_if_not(rest_, &Record::isBlank) - rest_.begin();
    if (options_.header == 0U && width_ == 1) return 0;
    if (options_.skipRows || options_.header == 0U) return options_.header == 0U && options_.skipRows ? 0 : blanks;
    if (earlier_ && earlier_->header == 1U) {
      const auto found =
          std::ranges::find_if(rest_, [&](const Record& record) { return hasEarlierNames(record, *earlier_); });
      if (found != rest_.end()) return found - rest_.begin();
    }
    return earlier_ && earlier_->skipRows == 0U && earlier_->header != 1U ? blanks : countTitles(rest_, width_);
  }

  void takeTitles(std::size_t begin) {
    const Records titles = take(titleCount());
    layout_.skipRows = lineAt(layout_.bodyBegin) - 1;
    const auto first = std::ranges::find_if_not(titles, &Record::isBlank);
    if (first == titles.end()) return;
    notice("title_lines", lineAt(first->begin),
           say("Set aside {} above the table, starting with {} on line {}. To keep them, set skipRows to {}.",
               counted(layout_.skipRows + 1 - lineAt(begin), "line"), quoted(*first), lineAt(first->begin),
               lineAt(begin) - 1));
    width_ = usualWidth(rest_);
  }

  Records takeHeader() {
    const std::size_t line = lineAt(layout_.bodyBegin);
    const std::optional<std::size_t> given = options_.header || !earlier_ ? options_.header : earlier_->header;
    const Records header = take(given ? *given : countHeaderRows(rest_, width_));
    layout_.headerRows = header.size();
    if (!given && header.empty()) {
      notice("no_header", line,
             say("Line {} looks like the rows below it, so it was read as data. If it holds the names, set header to "
                 "true.",
                 line));
    } else if (!given && header.size() > 1) {
      notice("header_rows", line + 1,
             say("Joined the {} from line {} into one name for each column. To read all but the first as data, set "
                 "header to 1.",
                 counted(header.size(), "row"), line));
    }
    if (std::ranges::any_of(header, &Record::hasStrayQuote)) {
      notice("stray_quote", line,
             say("Line {} has a quote with no partner, which was kept as text. To take no quotes as quotes, set quote "
                 "to ''.",
                 line));
    }
    return header;
  }

  bool hasUnits() const {
    if (options_.header || layout_.headerRows == 0 || rest_.empty()) return false;
    if (!earlier_) return startsWithUnits(rest_, width_);
    return earlier_->unitRows > 0U &&
           std::ranges::none_of(rest_[0].cells, [](const Cell& cell) { return isTyped(kindOf(cell.text)); });
  }

  void takeUnits() {
    const Records units = take(options_.unitRows ? *options_.unitRows : (hasUnits() ? 1 : 0));
    layout_.unitRows = units.size();
    if (units.empty() || options_.unitRows) return;
    const std::size_t line = lineAt(units[0].begin);
    notice("units_row", line,
           say("Set aside line {}, which holds units: {}. To keep it as data, set unitRows to 0; to add it to the "
               "names, set header to 2.",
               line, quoted(units[0])));
  }

  /// R writes no name over its row names, which are quoted or count from 1.
  bool lacksFirstName(std::size_t nameCount) const {
    const auto hasRowName = [&](const Record& row) { return row.isBlank() || row.size() == nameCount + 1; };
    if (nameCount == 0 || rest_.empty() || !std::ranges::all_of(rest_, hasRowName)) return false;
    if (std::ranges::all_of(rest_, [](const Record& row) { return row.cells.back().isBlank(); })) return false;
    return rest_[0].cells[0].quoted || layout_.dialect.isAligned();
  }

  void nameColumns(Records header) {
    std::vector<std::string> names = joinedNames(
        header, options_.trim.all.value_or(options_.types.all != ColumnType::text || layout_.hasPaddedQuotes));
    if (layout_.dialect.isAligned() && names.size() > width_ && names[0] == "#") names.erase(names.begin());
    if (lacksFirstName(names.size())) names.insert(names.begin(), "");
    if (!header.empty()) {
      for (const Cell& cell : header[0].cells) layout_.header.emplace_back(cell.content());
    }
    std::size_t width = usualWidth(rest_);
    // A row or two that are longer than the header are odd rows, and not a wider table.
    const auto fitting = std::ranges::count(rest_, names.size(), &Record::size);
    if (rest_.empty() || fitting >= std::ranges::count(rest_, width, &Record::size))
      width = std::max<std::size_t>(names.size(), 1);
    while (names.size() > width && names.back().empty()) names.pop_back();
    const auto fillsLast = [&](const Record& row) { return row.size() == width && !row.cells.back().isBlank(); };
    if (!header.empty() && names.size() < width && std::ranges::any_of(rest_, fillsLast)) {
      notice("short_header", layout_.skipRows + 1,
             say("Line {} has {}, and the rows have {}. The last were kept in added columns: check that the others are "
                 "in their places.",
                 layout_.skipRows + 1, counted(names.size(), "name"), counted(width, "cell")));
    }
    names.resize(std::max(names.size(), width));
    for (std::string& name : names) {
      if (options_.escapeFormulas != false && name.starts_with('\'') && needsFormulaEscape(name)) name.erase(0, 1);
      layout_.named.push_back(!withoutPadding(name).empty());
    }
    layout_.names = std::move(names);
    makeNamesDistinct();
  }

  /// The first column of each name keeps it, so a suffix never takes a later column's own name.
  void makeNamesDistinct() {
    FreshNames fresh;
    Dictionary seen;
    std::vector<std::size_t> others;
    for (std::size_t column = 0; column < layout_.width(); ++column) {
      const std::string& name = layout_.names[column];
      if (layout_.named[column] && seen.find(name) < 0) {
        seen.add(fresh.claim(name));
      } else {
        others.push_back(column);
      }
    }
    for (const std::size_t column : others) {
      const std::string written = layout_.names[column];
      const std::string& name = layout_.names[column] =
          fresh.claim(layout_.named[column] ? written : nameByPlace(column));
      if (!layout_.named[column]) continue;
      notice("repeated_name", layout_.skipRows + 1,
             say("The name {} stands more than once, so column {} is called {}.", inQuotes(written), column + 1,
                 inQuotes(name)),
             name);
    }
  }

  Excerpt head_;
  const ReadOptions& options_;
  const ReadOptions* earlier_;
  std::vector<Record> sample_;
  Records rest_;
  std::size_t width_ = 0;
  Layout layout_;
};

}  // namespace

Layout detectLayout(Excerpt head, const ReadOptions& options) { return LayoutFinder(head, options).find(); }

std::string nameByPlace(std::size_t column) { return say("column_{}", column + 1); }

}  // namespace tw
