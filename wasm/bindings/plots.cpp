// The figures that plots are drawn from.
#include "base/error.hpp"
#include "call.hpp"
#include "stats/correlation.hpp"
#include "steps/run.hpp"
#include "views/bars.hpp"
#include "views/distribution.hpp"
#include "views/missing_map.hpp"
#include "views/scatter.hpp"

namespace tw {
namespace {

constexpr TypeSet measurable = types::number | types::date | types::boolean;
constexpr std::size_t mostParts = 10'000;

/// An option that says into how many parts to cut.
std::size_t partsOf(const Call& call, std::string_view name, std::size_t fallback) {
  const auto parts = call.get(name, fallback);
  if (parts < 1 || parts > mostParts)
    fail(Fault::badOption, "The option {} must be from 1 to {}.", inQuotes(name), rounded(mostParts));
  return parts;
}

const Column& columnOf(const Table& table, std::string_view name, TypeSet accepted) {
  requireType(table, table.field(name), accepted);
  return table[name];
}

/// The same column of each table, which has the same type in all.
std::vector<Column> columnOfEach(const Call& call, TypeSet accepted) {
  std::vector<Column> columns;
  for (const Table& table : call.tables("tables")) {
    columns.push_back(columnOf(table, call.get<std::string>("column"), accepted));
    accepted = TypeSet::of(columns.front().type());
  }
  if (columns.empty()) fail(Fault::badInput, "The list of tables is empty.");
  return columns;
}

std::vector<Column> chosenColumns(const Call& call, TypeSet accepted) {
  std::vector<Column> columns;
  for (const std::string& name : call.get<std::vector<std::string>>("columns"))
    columns.push_back(columnOf(call.table(), name, accepted));
  return columns;
}

void boxes(Call& call) {
  const Column& column = columnOf(call.table(), call.get<std::string>("column"), measurable);
  const auto by = call.get<std::optional<std::string>>("by");
  call.reply(by ? boxesBy(column, call.table()[*by], partsOf(call, "most", 12)) : std::vector{boxOf(column)});
}

void scatter(Call& call) {
  ScatterSettings settings{.x = call.get<std::string>("x"),
                           .y = call.get<std::string>("y"),
                           .by = call.get<std::optional<std::string>>("by"),
                           .zoom = call.get("zoom", false)};
  for (const std::string& name : {settings.x, settings.y}) columnOf(call.table(), name, measurable);
  if (call.has("outliers")) {
    const auto rows = call.input<Row>("outliers");
    settings.outliers.emplace(rows.begin(), rows.end());
  }
  call.reply(scatterOf(call.table(), settings));
}

void histograms(Call& call) { call.reply(sharedHistograms(columnOfEach(call, measurable), partsOf(call, "bins", 40))); }

void valueCounts(Call& call) { call.reply(barsOf(columnOfEach(call, types::any), partsOf(call, "most", 20))); }

void missingMap(Call& call) {
  call.reply(missingMapOf(chosenColumns(call, types::any), call.table().rowCount(), partsOf(call, "bands", 200)));
}

void correlations(Call& call) { call.reply(correlationsOf(chosenColumns(call, measurable))); }

const Operations operations{
    {"histograms", {"tables", "column", "bins"}, histograms},
    {"valueCounts", {"tables", "column", "most"}, valueCounts},
    {"boxes", {"table", "column", "by", "most"}, boxes},
    {"scatter", {"table", "x", "y", "by", "outliers", "zoom"}, scatter},
    {"missingMap", {"table", "columns", "bands"}, missingMap},
    {"correlations", {"table", "columns"}, correlations},
};

}  // namespace
}  // namespace tw
