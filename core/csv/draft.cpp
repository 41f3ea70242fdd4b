#include "csv/draft.hpp"

#include <algorithm>

#include "base/archive.hpp"
#include "csv/cursor.hpp"
#include "csv/kinds.hpp"
#include "csv/markers.hpp"
#include "csv/number_evidence.hpp"

namespace tw {
namespace {

DateOrder otherThan(DateOrder order) { return order == DateOrder::dmy ? DateOrder::mdy : DateOrder::dmy; }

bool contains(const std::vector<std::string>& texts, std::string_view text) {
  return std::ranges::find(texts, text) != texts.end();
}

/// As pandas, R and JavaScript write it.
bool isInfinity(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return spells(text, "inf") || spells(text, "infinity");
}

/// Whether it has only plain numbers with no comma, ISO days, and markers that are missing in text too.
bool isWrittenBackAlike(const Strip& strip) {
  for (std::size_t code = 0; code < strip.labelCount(); ++code) {
    if (scopeAsMarker((*strip.labels)[code]) != MarkerScope::everywhere) return false;
  }
  return strip.mark == DecimalMark::point || !strip.hasFractions();
}

}  // namespace

ColumnDraft::ColumnDraft(std::string name, std::vector<Strip> strips, const ReadOptions& options)
    : name_(std::move(name)), strips_(std::move(strips)), options_(options), givenMarkers_(options.missing.of(name_)) {}

void ColumnDraft::judge() {
  const std::optional<ColumnType> given = options_.types.of(name_);
  const std::optional<ColumnType> earlier = options_.precedent ? options_.precedent->types.of(name_) : std::nullopt;
  certain_ = true;
  if (given && !readAs(*given, true)) {
    misfit_.second = firstRowOf(misfit_.first);
    return;
  }
  if (!given && !(earlier && readAs(*earlier, true))) {
    certain_ = false;
    if (earlier) {
      remarks_.push_back({"other_type",
                          say("{} was of the type {} in the earlier rows, but here it has {}.", name_, nameOf(*earlier),
                              inQuotes(misfit_.first)),
                          firstRowOf(misfit_.first)});
    }
    const CellKind first = firstKind();
    const bool typed = (first == CellKind::number && readNumbers(false)) ||
                       (first == CellKind::date && readDates(false)) ||
                       (first == CellKind::boolean && readBooleans(false));
    if (!typed) readText();
    if (!typed && first == CellKind::number && isInfinity(misfit_.first)) remarkOnInfinity();
  }
  if (!ambiguous_) remarkOnCells();
}

void ColumnDraft::settle(Conventions others, bool expectsCommas) {
  if (!ambiguous_) return;
  if (used_.mark && !options_.decimal.of(name_)) settleNumbers(others.mark, expectsCommas);
  if (used_.order && !options_.dateOrder.of(name_)) settleDates(others.order);
  remarkOnCells();
}

bool ColumnDraft::readAs(ColumnType type, bool certain) {
  if (type == ColumnType::number) return readNumbers(certain);
  if (type == ColumnType::date) return readDates(certain);
  if (type == ColumnType::boolean) return readBooleans(certain);
  readText();
  return true;
}

bool ColumnDraft::readNumbers(bool certain) {
  if (const auto given = options_.decimal.of(name_)) return readNumbers(*given, certain);
  const auto marked = std::ranges::find_if(strips_, &Strip::provesMark);
  return marked != strips_.end() ? readNumbers(marked->mark, certain)
                                 : readNumbers(DecimalMark::point, certain) || readNumbers(DecimalMark::comma, certain);
}

bool ColumnDraft::readNumbers(DecimalMark mark, bool certain) {
  NumberEvidence evidence;
  for (Strip& strip : strips_) {
    if (strip.holdsDays || (strip.mark != mark && strip.hasFractions())) strip.respell();
    evidence.add(strip);
  }
  markersFound_.clear();
  cells_ = numberColumn(strips_, mark, [&](std::string_view text, WrittenNumber& number) {
    if (givenMarkers_ && takeAsMissing(text, false)) return Meaning::missing;
    const std::optional<WrittenNumber> parsed = parseNumber(text, mark);
    if (!parsed || !(evidence.add(text, *parsed, mark) || certain)) return meaningOfOther(text);
    number = *parsed;
    return Meaning::value;
  });
  if (!cells_ || (!certain && evidence.suggestsCodes())) return false;
  example_ = evidence.marked;
  used_ = {.mark = example_.empty() ? std::nullopt : std::optional(mark)};
  ambiguous_ = used_.mark && !evidence.provesMark;
  return true;
}

void ColumnDraft::settleNumbers(std::optional<DecimalMark> others, bool expectsCommas) {
  const ReadOptions* earlier = options_.precedent.get();
  std::optional<DecimalMark> mark = others;
  if (earlier && (!mark || earlier->decimal.named.contains(name_))) mark = earlier->decimal.of(name_);
  if (mark.value_or(DecimalMark::point) != used_.mark) readNumbers(otherThan(*used_.mark), certain_);
  if (mark || (!expectsCommas && example_.find(',') == std::string::npos)) return;
  remarks_.push_back({"assumed_decimal",
                      say("Nothing in the file says which mark is the decimal one, so {} in {} was read as {}. If it "
                          "is the comma, set decimal to ','.",
                          inQuotes(example_), name_, plainSpelling(example_, DecimalMark::point)),
                      firstRowOf(example_)});
}

bool ColumnDraft::readDates(bool certain) {
  // With an order given, the user has seen the dates, so a year of two digits is taken too.
  if (const auto given = options_.dateOrder.of(name_)) return readDates(*given, true);
  if (readDates(DateOrder::dmy, certain) || readDates(DateOrder::mdy, certain)) return true;
  const auto asDate = [](std::string_view text) {
    return parseDate(text, DateOrder::dmy).value_or(parseDate(text, DateOrder::mdy).value_or(WrittenDate{}));
  };
  const auto isDate = [&](std::string_view text) { return kindOf(text) == CellKind::date; };
  if (certain || !isDate(misfit_.first)) return false;
  const std::string cause = asDate(misfit_.first).lacksCentury
                                ? "has a year of two digits. To read 69 to 99 as 1969 to 1999 and the rest as 20xx, "
                                  "set dateOrder to 'dmy' or 'mdy'"
                                : "has its day and month in another order than other cells, or differs from them in "
                                  "having a time zone. Mend those cells, or use columns.cast with dateOrder";
  remarks_.push_back({"undecided_dates", say("{} stays text, because {} {}.", name_, inQuotes(misfit_.first), cause),
                      firstRowOf(misfit_.first)});
  return false;
}

bool ColumnDraft::readDates(DateOrder order, bool certain) {
  std::optional<bool> zoned;
  for (Strip& strip : strips_) {
    if (strip.hasPlainNumbers()) strip.respell();
    if (strip.holdsDays) zoned = false;
  }
  markersFound_.clear();
  example_.clear();
  bool provesOrder = false;
  cells_ = dateColumn(strips_, [&](std::string_view text, WrittenDate& date) {
    if (givenMarkers_ && takeAsMissing(text, false)) return Meaning::missing;
    const std::optional<WrittenDate> parsed = parseDate(text, order);
    if (parsed && !zoned) zoned = parsed->kind == DateKind::instant;
    if (!parsed || (parsed->lacksCentury && !certain) || zoned != (parsed->kind == DateKind::instant))
      return meaningOfOther(text);
    if (parsed->followsOrder && !provesOrder) {
      if (example_.empty()) example_ = text;
      provesOrder = !parseDate(text, otherThan(order));
    }
    date = *parsed;
    return Meaning::value;
  });
  if (!cells_) return false;
  used_ = {.order = example_.empty() ? std::nullopt : std::optional(order)};
  ambiguous_ = used_.order && !provesOrder;
  return true;
}

void ColumnDraft::settleDates(std::optional<DateOrder> others) {
  const ReadOptions* earlier = options_.precedent.get();
  std::optional<DateOrder> order = others;
  if (earlier && (!order || earlier->dateOrder.named.contains(name_))) order = earlier->dateOrder.of(name_);
  if (order && order != used_.order) readDates(*order, certain_);
  if (order) return;
  const std::string cause =
      say("{} in {} may have its day or its month first. Set dateOrder to 'dmy' or 'mdy'.", inQuotes(example_), name_);
  if (options_.types.of(name_)) fail(Fault::badOption, "{}", cause);
  remarks_.push_back({"undecided_dates", cause + " Until then the column stays text.", firstRowOf(example_)});
  readText();
}

bool ColumnDraft::readBooleans(bool certain) {
  std::ranges::for_each(strips_, &Strip::respell);
  markersFound_.clear();
  cells_ = booleanColumn(strips_, [&](std::string_view text, bool& value) {
    if (givenMarkers_ && takeAsMissing(text, false)) return Meaning::missing;
    const std::optional<bool> parsed = certain && (text == "0" || text == "1") ? text == "1" : parseBoolean(text);
    value = parsed.value_or(false);
    return parsed ? Meaning::value : meaningOfOther(text);
  });
  return cells_.has_value();
}

void ColumnDraft::readText() {
  std::ranges::for_each(strips_, &Strip::respell);
  const ReadOptions* earlier = options_.precedent.get();
  if (options_.types.of(name_) == ColumnType::text) {
    textMarkers_.emplace();
  } else if (earlier && earlier->types.of(name_) == ColumnType::text) {
    textMarkers_ = earlier->missing.of(name_);
  } else if (hasCountryCodes()) {
    textMarkers_ = {"N/A", "#N/A", "null", "NULL", "?"};
  }
  markersFound_.clear();
  cells_ = textColumn(strips_, [this, usual = !givenMarkers_ && !textMarkers_](std::string_view text) {
    return (!usual || mayBeMarker(text)) && takeAsMissing(text, true);
  });
  used_ = {};
  ambiguous_ = false;
}

bool ColumnDraft::takeAsMissing(std::string_view text, bool amongText) {
  if (givenMarkers_) return contains(*givenMarkers_, text);
  const MarkerScope needed = amongText ? MarkerScope::everywhere : MarkerScope::outsideText;
  const bool isMarker = amongText && textMarkers_ ? contains(*textMarkers_, text) : scopeAsMarker(text) >= needed;
  if (isMarker && !contains(markersFound_, text)) markersFound_.emplace_back(text);
  return isMarker;
}

Meaning ColumnDraft::meaningOfOther(std::string_view text) {
  const auto earlierMarkers = [&] {
    return options_.precedent->missing.of(name_).value_or(std::vector<std::string>{});
  };
  if (withoutPadding(text).empty() || takeAsMissing(text, false) ||
      (options_.precedent && contains(earlierMarkers(), text)))
    return Meaning::missing;
  // A word fits under no mark or order, so it is the cell to name.
  if (misfit_.first.empty() || kindOf(misfit_.first) != CellKind::text) misfit_.first = text;
  return Meaning::misfit;
}

/// That of the first cell that is neither empty nor a marker.
CellKind ColumnDraft::firstKind() const {
  for (const Strip& strip : strips_) {
    for (std::size_t cell = 0; cell < strip.size(); ++cell) {
      if (strip.valueAt(cell) == Strip::empty) continue;
      const std::string text = strip.text(cell);
      if (scopeAsMarker(text) == MarkerScope::nowhere && !(givenMarkers_ && contains(*givenMarkers_, text)))
        return kindOf(text);
    }
  }
  return CellKind::missing;
}

/// Among such codes, "NA" is Namibia or North America.
bool ColumnDraft::hasCountryCodes() const {
  bool found = false;
  for (const Strip& strip : strips_) {
    for (std::size_t code = 0; code < strip.labelCount(); ++code) {
      const std::string_view text = (*strip.labels)[code];
      if (scopeAsMarker(text) != MarkerScope::nowhere) continue;
      if (text.size() != 2 || !std::ranges::all_of(text, isCapital)) return false;
      found = true;
    }
  }
  return found;
}

Row ColumnDraft::firstRowOf(std::string_view text) const {
  const bool mayBePlain = isTyped(kindOf(text));
  Row before = 0;
  for (const Strip& strip : strips_) {
    for (std::size_t cell = 0; cell < strip.size(); ++cell) {
      if (strip.valueAt(cell) == Strip::empty) continue;
      if (strip.decimalsAt(cell) == Strip::label ? (*strip.labels)[strip.valueAt(cell)] == text
                                                 : mayBePlain && strip.text(cell) == text)
        return before + cell;
    }
    before += strip.size();
  }
  return 0;
}

void ColumnDraft::remarkOnInfinity() {
  remarks_.push_back({"infinity",
                      say("{} stays text, because it has {} and a table holds only finite numbers. To read such cells "
                          "as missing, name them in the option missing.",
                          name_, inQuotes(misfit_.first)),
                      firstRowOf(misfit_.first)});
}

void ColumnDraft::remarkOnCells() {
  std::vector<std::string> quoted;
  for (const std::string& marker : markersFound_) {
    if (!withoutPadding(marker).empty()) quoted.push_back(inQuotes(marker));
  }
  if (!quoted.empty()) {
    remarks_.push_back({"missing_markers",
                        say("Read {} in {} as missing. To keep such cells, set missing to [].", listed(quoted), name_),
                        firstRowOf(markersFound_.front())});
  }
  Row before = 0;
  for (const Strip& strip : strips_) {
    if (strip.firstUnescaped) {
      remarks_.push_back({"unescaped_formulas",
                          say("Took off the apostrophe that keeps cells of {} from running as formulas. To keep it, "
                              "set escapeFormulas to false.",
                              name_),
                          before + *strip.firstUnescaped});
      break;
    }
    before += strip.size();
  }
  asWritten_ = std::ranges::all_of(strips_, isWrittenBackAlike);
  strips_ = std::vector<Strip>();
}

bool ColumnDraft::keepsNa() const {
  const auto& markers = givenMarkers_ ? givenMarkers_ : textMarkers_;
  return markers && !contains(*markers, "NA");
}

std::optional<std::vector<std::string>> ColumnDraft::markers() const {
  if (givenMarkers_ || cells_->type() != ColumnType::text) return givenMarkers_;
  return textMarkers_ || markersFound_.empty() ? textMarkers_ : markersFound_;
}

}  // namespace tw
