#include <cmath>

#include "csv/convert.hpp"
#include "steps/encode/encoder.hpp"
#include "table/distinct.hpp"

namespace tw {

struct OrdinalEncode : Encoder {
  static constexpr StepInfo info{
      .name = "encode.ordinal",
      .title = "Number the categories",
      .help =
          "Replaces each category by its place in an order, from 0. For categories that have an order, such as "
          "low, mid and high, and for trees. An unseen category gives a missing cell.",
      .keywords = "label encoding, integer codes, rank, levels, factorize, categorical",
      .example = R"({"columns": ["member"], "order": [false, true]})",
      .reference = "scikit-learn OrdinalEncoder",
      .takes = categoryColumns,
      .inverts = true,
      .optionsHold = Holds::values,
      .stateHolds = Holds::values,
  };

  std::optional<std::vector<Literal>> order;

  void options(Options& option) override {
    option("order", order, "Every category, from the lowest to the highest. By default they are sorted.");
  }

  void learnColumn(const Lesson& lesson, Encoding& encoding) const override {
    if (!order) return;
    const Column ordered = orderAsCells(lesson.field);
    const std::vector<std::int32_t> places = lookUp(encoding.categories, ordered);
    std::vector<std::string> leftOut;
    for (Row row = 0; row < places.size(); ++row) {
      if (places[row] < 0) leftOut.push_back(inQuotes(encoding.categories.text(row)));
    }
    if (!leftOut.empty()) {
      fail(Fault::badOption,
           "column {} has {}, which order lacks. List every category, or add categories.merge or "
           "values.markMissing before it.",
           inQuotes(lesson.field.name), listed(leftOut));
    }
    encoding.categories = ordered;
  }

  Column orderAsCells(const Field& field) const {
    const auto [cells, misfit] = cellsOf(*order, field.cells.type());
    if (misfit) {
      fail(Fault::badOption, "order has {}, but column {} is of the type {}.", inQuotes((*order)[*misfit].text()),
           inQuotes(field.name), nameOf(field.cells.type()));
    }
    if (categorize(cells, CategoryOrder::firstSeen).counts.size() < cells.size()) {
      fail(Fault::badOption, "order must list each category once, and no missing value.");
    }
    return cells;
  }

  bool isSound(const Encoding& encoding) const override { return encoding.names.size() == 1; }

  std::vector<Column> encode(const Encoding& /*encoding*/, std::span<const std::int32_t> categories) const override {
    std::vector<std::int32_t> places(categories.begin(), categories.end());
    for (std::int32_t& place : places) place = place < 0 ? missingInteger<std::int32_t> : place;
    return {Column::ofNumbers(Packed(std::move(places)))};
  }

  Table invert(const Table& table) const override {
    TableEdit edit(table);
    for (std::size_t index = 0; index < columns.size(); ++index) {
      if (table.find(columns[index])) edit.set(columns[index], decode(table, columns[index], encodings[index]));
    }
    return std::move(edit).finish();
  }

  /// A number between two places, such as a model's prediction, gives the nearer.
  static Column decode(const Table& table, const std::string& name, const Encoding& encoding) {
    const Field& field = table.field(name);
    if (field.cells.missingCount() < table.rowCount()) requireType(table, field, types::number);
    const std::vector<double> values = field.cells.numbers();
    std::vector<std::int32_t> places(values.size(), -1);
    for (Row row = 0; row < values.size(); ++row) {
      const double place = std::round(values[row]);
      if (place < 0 || place >= static_cast<double>(encoding.categories.size())) {
        fail(Fault::badData, "column {} has {} on {}, but its {} are numbered from 0. Cap or remove it first.",
             inQuotes(name), field.cells.text(row), table.lineage().place(row),
             counted(encoding.categories.size(), "category", "categories"));
      }
      if (!isMissing(place)) places[row] = static_cast<std::int32_t>(place);
    }
    return spread(encoding.categories, places);
  }

  std::string form() const override { return order ? "places in the given order" : "places in sorted order"; }
  std::string_view unseenResult() const override { return "missing cells"; }
};

template StepType defineStep<OrdinalEncode>();

}  // namespace tw
