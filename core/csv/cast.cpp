#include "csv/cast.hpp"

#include <algorithm>
#include <cmath>

#include "base/characters.hpp"
#include "base/parallel.hpp"
#include "csv/amounts.hpp"
#include "csv/date_format.hpp"
#include "csv/markers.hpp"
#include "table/categories.hpp"
#include "table/distinct.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

bool isMarker(std::string_view text) { return scopeAsMarker(withoutOuterSpaces(text)) != MarkerScope::nowhere; }

/// Which of two ways of reading takes more of the labels; none where they take as many.
template <class Way, class Parse>
std::optional<Way> betterWay(const Column& labels, Way first, Way second, const Parse& parse) {
  constexpr int decisive = 1000;
  int lead = 0;
  for (Row row = 0; row < labels.size() && std::abs(lead) < decisive; ++row) {
    lead += (parse(labels.label(row), first) ? 1 : 0) - (parse(labels.label(row), second) ? 1 : 0);
  }
  return lead == 0 ? std::nullopt : std::optional(lead > 0 ? first : second);
}

/// The one value that an option of reading has for this column, or for all that it names.
template <class T>
std::optional<T> inFile(const PerColumn<T>& option, const std::string& column) {
  if (option.of(column) || option.named.empty()) return option.of(column);
  const T first = option.named.begin()->second;
  const bool agreed = std::ranges::all_of(option.named, [&](const auto& entry) { return entry.second == first; });
  return agreed ? std::optional(first) : std::nullopt;
}

/// Moves the decimal point, so that 1.1% is the double nearest to 0.011.
double hundredth(double value) {
  const double millionths = std::round(value * 1e6);
  return std::abs(millionths) < 1e15 && millionths / 1e6 == value ? millionths / 1e8 : value / 100;
}

double numberIn(std::string_view text, const CastRules& rules) {
  if (rules.to == ColumnType::boolean || rules.notation.answers) {
    if (const std::optional<bool> answer = parseAnswer(text)) return *answer ? 1 : 0;
  }
  const std::optional<Amount> amount = amountIn(text, rules);
  // A long id would lose its last digits.
  if (!amount || (amount->likeCode && std::abs(amount->value) >= 0x1p53)) return missing;
  const double value = amount->percent && rules.percentAsFraction ? hundredth(amount->value) : amount->value;
  return rules.to == ColumnType::number || value == 0 || value == 1 ? value : missing;
}

Column numbersIn(const Column& labels, const CastRules& rules) {
  std::vector<double> values(labels.size());
  parallelFor(values.size(), rowsPerPiece, [&](Row begin, Row end) {
    for (Row row = begin; row < end; ++row) {
      values[row] = labels.isMissing(row) ? missing : numberIn(labels.label(row), rules);
    }
  });
  return Column({.type = rules.to, .values = Packed(std::move(values))});
}

Column datesIn(const Column& labels, const CastRules& rules) {
  const auto format = rules.dateFormat ? std::optional(DateFormat(*rules.dateFormat)) : std::nullopt;
  std::vector<std::optional<WrittenDate>> dates(labels.size());
  DateKind kind = DateKind::day;
  for (Row row = 0; row < dates.size(); ++row) {
    if (labels.isMissing(row)) continue;
    const std::string_view text = withoutOuterSpaces(labels.label(row));
    dates[row] = format ? format->parse(text) : parseDate(text, rules.notation.dateOrder);
    if (dates[row]) kind = std::max(kind, dates[row]->kind);
  }
  std::vector<std::optional<Moment>> moments(dates.size());
  for (Row row = 0; row < dates.size(); ++row) {
    // Among instants, a time with no offset would be given one that it may not have.
    if (dates[row] && (kind != DateKind::instant || dates[row]->kind == kind)) moments[row] = dates[row]->moment;
  }
  return Column::ofMoments(moments, kind);
}

}  // namespace

void Notation::fields(Archive& archive) {
  archive("decimal", decimal);
  archive("dateOrder", dateOrder);
  archive("answers", answers);
}

ReadOptions readingOf(const Table& table) { return recordedOptions(table.lineage().source().reading); }

Notation notationOf(const Field& field, ColumnType to, const ReadOptions& file) {
  Notation notation{.decimal = inFile(file.decimal, field.name).value_or(DecimalMark::point),
                    .dateOrder = inFile(file.dateOrder, field.name)};
  if (field.cells.type() != ColumnType::text || to == ColumnType::text) return notation;
  const Column labels = categorize(field.cells, CategoryOrder::firstSeen).values;
  if (to == ColumnType::date) {
    const auto order = betterWay(labels, DateOrder::dmy, DateOrder::mdy, parseDate);
    if (order) notation.dateOrder = order;
    return notation;
  }
  notation.decimal = betterWay(labels, DecimalMark::point, DecimalMark::comma, parseAmount).value_or(notation.decimal);
  notation.answers = std::ranges::all_of(rowRange(0, labels.size()), [&](Row row) {
    return parseAnswer(labels.label(row)).has_value() || isMarker(labels.label(row));
  });
  return notation;
}

std::optional<Amount> amountIn(std::string_view text, const CastRules& rules) {
  if (!rules.mixedMarks) return parseAmount(text, rules.notation.decimal);
  const std::optional<Amount> withPoint = parseAmount(text, DecimalMark::point);
  const std::optional<Amount> withComma = parseAmount(text, DecimalMark::comma);
  if (withPoint && withComma && withPoint->value != withComma->value) return std::nullopt;
  return withPoint ? withPoint : withComma;
}

bool isDateInSomeOrder(std::string_view text) {
  return parseDate(text, DateOrder::dmy) || parseDate(text, DateOrder::mdy);
}

Column withoutUnit(const Column& column, std::string_view unit) {
  if (unit.empty() || column.type() != ColumnType::text) return column;
  // The "s" of "days" and "lbs" may be left out, but not that of "ms".
  const std::string_view singular = unit.substr(0, unit.size() - (unit.size() > 2 && unit.ends_with('s') ? 1 : 0));
  return mapDistinct(column, [&](const Column& labels) {
    TextBuilder amounts;
    for (Row row = 0; row < labels.size(); ++row) {
      std::string_view text = labels.isMissing(row) ? "" : withoutOuterSpaces(labels.label(row));
      const std::string_view ending = text.ends_with(unit) ? unit : singular;
      if (text.ends_with(ending) && text != ending) text.remove_suffix(ending.size());
      amounts.addUnlessEmpty(text);
    }
    return std::move(amounts).finish();
  });
}

Cast cast(const Column& column, const CastRules& rules) {
  if (column.type() == rules.to) return {column, {}};
  if (rules.to == ColumnType::text) return {asText(column), {}};
  if (column.type() == ColumnType::boolean && rules.to == ColumnType::number) {
    return {Column::ofNumbers(column.numbers()), {}};
  }
  CastRules own = rules;
  if (column.type() != ColumnType::text) own.notation.decimal = DecimalMark::point;
  const Column text = asText(column);
  const auto convert = rules.to == ColumnType::date ? datesIn : numbersIn;
  Cast result{.cells = mapDistinct(text, [&](const Column& labels) { return convert(labels, own); }), .failed = {}};
  for (const Row row : result.cells.missingRows()) {
    if (!text.isMissing(row) && !isMarker(text.label(row))) result.failed.push_back(row);
  }
  return result;
}

}  // namespace tw
