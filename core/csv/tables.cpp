#include "csv/tables.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "csv/oddities.hpp"
#include "csv/typing.hpp"
#include "table/edit.hpp"

namespace tw {
namespace {

bool isBlank(const std::vector<Strip>& strips) {
  return std::ranges::all_of(strips, [](const Strip& strip) { return strip.values.missingCount() == strip.size(); });
}

/// Gives the cells past the last column columns of their own.
void addOverflow(Body& body) {
  const std::size_t width = body.columns.size();
  if (body.rows.overflow.empty()) return;
  const Overflow& widest = *std::ranges::max_element(body.rows.overflow, {}, &Overflow::column);
  std::vector<Labels> labels(widest.column + 1 - width);
  limits::requireMemory(8.0 * labels.size() * body.rows.rowCount,
                        say("making room for the cells of line {}", body.lineOf(widest.row)), "Mend that line.");
  std::vector<std::vector<std::int32_t>> codes(labels.size(), std::vector(body.rows.rowCount, Strip::empty));
  for (const auto& [row, column, text] : body.rows.overflow)
    codes[column - width][row] = labels[column - width].append(text);
  for (std::size_t added = 0; added < labels.size(); ++added)
    body.columns.push_back({stripOfLabels(codes[added], std::make_shared<const Labels>(std::move(labels[added])))});
}

std::size_t trailingBlankLines(const Body& body) {
  std::size_t count = 0;
  for (auto oddity = body.rows.oddities.rbegin(); oddity != body.rows.oddities.rend(); ++oddity, ++count) {
    if (oddity->kind != Oddity::Kind::blank || oddity->row + count + 1 != body.rows.rowCount) break;
  }
  return count;
}

}  // namespace

TableMaker::TableMaker(Layout layout, ReadOptions options)
    : layout_(std::move(layout)), options_(std::move(options)), notices_(layout_.notices) {
  if (!options_.precedent) requireKnownColumns();
}

void TableMaker::requireKnownColumns() const {
  Dictionary known;
  for (const std::string& name : layout_.names) known.add(name);
  const auto require = [&](std::string_view option, const auto& byColumn) {
    for (const auto& [name, value] : byColumn.named) {
      if (known.find(name) >= 0 || options_.wasDetected(option)) continue;
      fail(Fault::unknownColumn, "The option {} names {}, and the file has no such column. {}", option, inQuotes(name),
           suggestion(name, layout_.names));
    }
  };
  require("types", options_.types);
  require("decimal", options_.decimal);
  require("dateOrder", options_.dateOrder);
  require("missing", options_.missing);
  require("trim", options_.trim);
}

ScanRules TableMaker::scanRules() const {
  const auto fitsGivenType = [this](const std::string& name) {
    const std::optional<ColumnType> type = options_.types.of(name);
    return type && (type == ColumnType::text || isTyped(kindOf(name)));
  };
  // In a single column, a blank line is a missing cell.
  return {.keepBlankRows = options_.keepBlankRows.value_or(layout_.width() == 1),
          .mendRows = options_.mendRows != false,
          .headerMayBeData = !options_.wasDetected("types") && std::ranges::all_of(layout_.names, fitsGivenType)};
}

bool TableMaker::trims(const std::string& column) const {
  if (const auto given = options_.trim.of(column)) return *given;
  if (options_.types.of(column) == ColumnType::text) return layout_.hasPaddedQuotes;
  return !options_.precedent || options_.precedent->trim.of(column) != false;
}

std::vector<CellRules> TableMaker::cellRules() const {
  const auto isValue = [](const std::string& marker) { return isTyped(kindOf(marker)); };
  std::vector<CellRules> rules;
  for (const std::string& name : layout_.names) {
    const auto markers = options_.missing.of(name);
    const bool onlyLabels =
        options_.types.of(name) == ColumnType::text || (markers && std::ranges::any_of(*markers, isValue));
    rules.push_back(
        {.trim = trims(name), .unescapeFormulas = options_.escapeFormulas != false, .onlyLabels = onlyLabels});
  }
  return rules;
}

Table TableMaker::batch(Body body) {
  setAsideOtherTable(body);
  if (!options_.footerRows) sums_.add(body);
  Table table = make(std::move(body), true);
  if (!options_.precedent && options_.followsFirstBatch)
    options_.precedent = std::make_shared<const ReadOptions>(recordedOptions(table.lineage().source().reading));
  return table;
}

Table TableMaker::last(Body body, bool endsFile) {
  setAsideOtherTable(body);
  if (endsFile && !pastTable_) setAsideFooter(body);
  if (options_.maxRows) body.truncate(*options_.maxRows - std::min(*options_.maxRows, rowsBefore_));
  return make(std::move(body), firstNames_.has_value());
}

void TableMaker::setAside(Body& body, std::size_t rowCount) {
  footerRows_ += rowCount;
  body.truncate(body.rows.rowCount - rowCount);
}

void TableMaker::setAsideOtherTable(Body& body) {
  if (pastTable_) return setAside(body, body.rows.rowCount);
  const auto found = std::ranges::find(body.rows.oddities, Oddity::Kind::otherHeader, &Oddity::kind);
  if (options_.footerRows || found == body.rows.oddities.end()) return;
  notices_.push_back({.code = "other_table",
                      .message = say("Another table, with other columns, starts on line {}, and was set aside. To read "
                                     "it, set skipRows to {}; to keep its rows in this one, set footerRows to 0.",
                                     found->line, found->line - 1),
                      .line = found->line});
  pastTable_ = true;
  setAside(body, body.rows.rowCount - found->row);
}

void TableMaker::setAsideFooter(Body& body) {
  if (layout_.width() == 1 && !options_.keepBlankRows) body.truncate(body.rows.rowCount - trailingBlankLines(body));
  if (options_.footerRows) return setAside(body, std::min(*options_.footerRows, body.rows.rowCount));
  const Footer footer = detectFooter(body, layout_, sums_, rowsBefore_);
  if (footer.rowCount == 0) return;
  const Row first = body.rows.rowCount - footer.rowCount;
  const std::size_t line = body.lineOf(first);
  const std::string what = footer.startsWithTotals ? "totals" : say("notes, {}", inQuotes(body.text(first, 0)));
  const std::string where = say("{} from line {}, starting with {}", counted(footer.rowCount, "row"), line, what);
  notices_.push_back({.code = footer.startsWithTotals ? "totals_row" : "footer_lines",
                      .message = say("Set aside the last {}. To keep them, set footerRows to 0.", where),
                      .line = line});
  setAside(body, footer.rowCount);
}

/// Adds columns for long rows, drops the blank ones that trailing delimiters make, and returns the names.
std::vector<std::string> TableMaker::shapeColumns(Body& body) {
  body.columns.resize(layout_.width());
  addOverflow(body);
  const auto isSpare = [&](std::size_t column) {
    const bool needed = firstNames_ ? column < firstNames_->size() : body.rows.rowCount == 0 && layout_.headerRows == 0;
    return !needed && column < layout_.width() && !layout_.named[column] && isBlank(body.columns[column]);
  };
  while (options_.keepBlankColumns != true && body.columns.size() > 1 && isSpare(body.columns.size() - 1))
    body.columns.pop_back();
  if (body.columns.size() < layout_.width() && !firstNames_) {
    notices_.push_back({.code = "blank_columns",
                        .message = say("Left out {} with no name and no cells, made by delimiters at the ends of the "
                                       "lines. To keep such columns, set keepBlankColumns to true.",
                                       counted(layout_.width() - body.columns.size(), "column")),
                        .line = layout_.skipRows + 1});
  }
  std::vector<std::string> names = layout_.names;
  if (body.columns.size() > names.size()) {
    FreshNames fresh;
    for (const std::string& name : names) fresh.claim(name);
    while (names.size() < body.columns.size()) names.push_back(fresh.claim(nameByPlace(names.size())));
  }
  names.resize(body.columns.size());
  if (firstNames_ && names != firstNames_) {
    const std::size_t line = body.lineOf(body.rows.overflow.empty() ? 0 : body.rows.overflow.front().row);
    fail(Fault::badInput,
         "A row at or after line {} has more cells than the first rows, and a stream cannot gain a column. Mend that "
         "row, or read the file whole.",
         line);
  }
  return names;
}

ReadOptions TableMaker::recordOfLayout(const std::vector<std::string>& names) const {
  ReadOptions record = options_;
  record.detected.clear();
  record.ambiguous.clear();
  const auto set = [&](const char* name, auto& option, const auto& value) {
    if (!option) record.detected.emplace_back(name);
    option = value;
  };
  const Dialect dialect = layout_.dialect;
  if (options_.wasDetected("encoding")) record.encoding.reset();
  set("encoding", record.encoding, options_.encoding.value_or("utf-8"));
  set("delimiter", record.delimiter, std::string(1, dialect.delimiter));
  set("quote", record.quote, std::string(dialect.quote == 0 ? 0 : 1, dialect.quote));
  set("escape", record.escape,
      dialect.backslashEscapes ? "\\" : std::string(1, dialect.quote == 0 ? '"' : dialect.quote));
  set("skipRows", record.skipRows, layout_.skipRows);
  set("header", record.header, layout_.headerRows);
  set("unitRows", record.unitRows, layout_.unitRows);
  set("footerRows", record.footerRows, options_.footerRows.value_or(footerRows_));
  if (layout_.width() > 1) set("keepBlankRows", record.keepBlankRows, scanRules().keepBlankRows);

  const auto trimmed = std::ranges::count_if(names, [this](const std::string& name) { return trims(name); });
  record.trim = {.all = trimmed > 0};
  for (std::size_t column = 0; trimmed > 0 && trimmed < std::ssize(names) && column < names.size(); ++column)
    record.trim.named[names[column]] = trims(names[column]);
  const auto byColumn = [&](const char* name, const auto& option) {
    if (!option.all) record.detected.emplace_back(name);
  };
  byColumn("trim", options_.trim);
  byColumn("decimal", options_.decimal);
  byColumn("dateOrder", options_.dateOrder);
  byColumn("types", options_.types);
  if (options_.missing.named.empty()) byColumn("missing", options_.missing);
  return record;
}

Table TableMaker::make(Body body, bool isBatch) {
  const std::vector<std::string> names = shapeColumns(body);
  firstNames_ = names;
  if (isBatch) steadiness_.resize(names.size());
  describeOddities(body.rows.oddities, layout_.width(), scanRules(), notices_);
  ReadOptions record = recordOfLayout(names);
  std::vector<Field> fields = typeColumns(body, names, options_, record, notices_, steadiness_);
  std::ranges::stable_sort(notices_, {}, &Notice::line);
  Source source{.rowCount = body.rows.rowCount,
                .reading = readOptionsText(record),
                .notices = std::exchange(notices_, {}),
                .lines = std::move(body.rows.lines),
                .rowsBefore = rowsBefore_};
  rowsBefore_ += source.rowCount;
  return Table::ofSource(std::move(fields), std::move(source));
}

}  // namespace tw
