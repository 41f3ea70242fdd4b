#include "views/view.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"
#include "table/edit.hpp"
#include "table/splice.hpp"
#include "views/history.hpp"

namespace tw::test {
namespace {

using Lines = std::vector<std::string>;

Table people() {
  return {{{"name", texts({"Ann", "bob", "Cy", "", "Dee"})},
           {"age", numbers({31, missing, 25, 40, 25})},
           {"city", texts({"Oslo", "Rome", "Oslo", "Bern", "Rome"})}},
          Lineage({.rowCount = 5, .lines = {{0, 2}, {3, 7}}})};
}

Table changed(const Table& table, FunctionRef<void(TableEdit&)> change) {
  TableEdit edit(table);
  change(edit);
  return std::move(edit).finish();
}

Table renamed(const Table& table, std::size_t place, std::string name) {
  std::vector<Field> fields = table.fields();
  fields[place].name = std::move(name);
  return table.withFields(fields);
}

/// A line for each row: "+" or "-" if it was added or removed, then its cells, with "old>new" where one changed.
Lines linesOf(const View& view) {
  Lines lines;
  for (const WindowRow& row : view.window({0, view.rowCount()}, {0, view.columns().size()})) {
    std::string line = row.change == Change::same ? "" : row.change == Change::added ? "+" : "-";
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const auto old = row.old.find(std::to_string(i));
      line += (i > 0 ? " " : "") + (old == row.old.end() ? "" : old->second.value_or("?") + ">") +
              row.cells[i].value_or("?");
    }
    lines.push_back(line);
  }
  return lines;
}

std::vector<RowId> idsOf(const Table& table, const ViewSettings& settings) {
  const Table shown = View(Diff(table, table), settings).toTable();
  return shown.lineage().ids() ? *shown.lineage().ids() : rowRange(0, shown.rowCount());
}

}  // namespace

TEST_CASE("a window gives cells as written, with each row's identity and line") {
  const Table table = people().take({4, 1, 3});
  const auto rows = View(Diff(table, table), {}).window({1, 100}, {1, 1});
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].id == 1);
  CHECK(rows[0].line == 3U);
  CHECK(rows[0].cells == std::vector<CellText>{std::nullopt});
  CHECK(rows[1].line == 7U);
  CHECK(rows[1].cells == std::vector<CellText>{"40"});
  CHECK(View(Diff(table, table), {}).window({9, 9}, {9, 9}).empty());
}

TEST_CASE("a view sorts as a stable sort of its rows would, with missing cells last") {
  Random random(1);
  std::vector<double> sizes(500);
  std::vector<std::string> kinds(500);
  for (double& size : sizes) size = random.below(8) == 0 ? missing : static_cast<double>(random.below(9)) - 4;
  for (std::string& kind : kinds) kind = std::string(random.below(4), 'k');
  const Table table({{"size", numbers(sizes)}, {"kind", texts(kinds)}});

  std::vector<Row> wanted = rowRange(0, 500);
  std::ranges::stable_sort(wanted, {}, [&](Row row) {
    return std::tuple(kinds[row].empty(), kinds[row], isMissing(sizes[row]) ? 99 : -sizes[row]);
  });
  CHECK(idsOf(table, {.sort = {{"kind"}, {"size", true}}}) == wanted);
}

TEST_CASE("a search finds text in any case, and digits in numbers") {
  CHECK(idsOf(people(), {.search = "B"}) == std::vector<RowId>{1, 3});
  CHECK(idsOf(people(), {.search = "5"}) == std::vector<RowId>{2, 4});
  CHECK(idsOf(people(), {.search = "nobody"}).empty());
}

TEST_CASE("filters keep values, missing cells and ranges") {
  const Filter rome{.column = "city", .values = {{{std::string("Rome")}}}};
  CHECK(idsOf(people(), {.filters = {rome}}) == std::vector<RowId>{1, 4});
  CHECK(idsOf(people(), {.filters = {{.column = "age", .values = {{{}, {40.0}}}}}}) == std::vector<RowId>{1, 3});
  CHECK(idsOf(people(), {.filters = {{.column = "age", .min = 25, .below = 40}}}) == std::vector<RowId>{0, 2, 4});
  CHECK(idsOf(people(), {.filters = {{.column = "age", .max = 40, .above = 25}}}) == std::vector<RowId>{0, 3});
  CHECK(idsOf(people(), {.filters = {rome, {.column = "age", .min = 0}}}) == std::vector<RowId>{4});
  CHECK_THROWS_WITH(idsOf(people(), {.filters = {{.column = "city", .min = 0}}}),
                    Catch::Matchers::ContainsSubstring("\"city\""));
}

TEST_CASE("filters become a formula, whatever the names and values hold") {
  const Table table({{"a `b`", texts({"x\"y", "z", ""})}});
  const View view(Diff(table, table), {.filters = {{.column = "a `b`", .values = {{{std::string("x\"y")}, {}}}}}});
  CHECK(view.formula() == R"((isMissing(`a ``b```) or `a ``b``` == "x""y"))");
  CHECK(linesOf(view) == Lines{"x\"y", "?"});
}

TEST_CASE("a filter on dates takes bounds that fall within a day") {
  constexpr double day = 86'400'000;
  const std::vector<std::optional<Moment>> days{Moment{0}, Moment{microsPerDay}, Moment{2 * microsPerDay},
                                                std::nullopt};
  for (const DateKind kind : {DateKind::day, DateKind::local, DateKind::instant}) {
    const Table table({{"when", Column::ofMoments(days, kind)}});
    CHECK(idsOf(table, {.filters = {{.column = "when", .min = day / 2, .below = 2 * day}}}) == std::vector<RowId>{1});
    CHECK(idsOf(table, {.filters = {{.column = "when", .max = 1.5 * day, .above = -day / 2}}}) ==
          std::vector<RowId>{0, 1});
  }
}

TEST_CASE("a diff shows changed cells, and removed rows and columns in their places") {
  const Table before = people();
  const Table after = changed(before, [](TableEdit& edit) {
                        edit.set("age", numbers({31, 30, 25, 40, 25}));
                        edit.drop("name");
                        edit.append({"old", numbers({0, 0, 0, 1, 0})});
                      }).take({1, 3, 4});
  const View view(Diff(before, after), {});
  CHECK(linesOf(view) == Lines{"-Ann 31 Oslo ?", "bob ?>30 Rome 0", "-Cy 25 Oslo ?", "? 40 Bern 1", "Dee 25 Rome 0"});
  std::vector<Change> changes;
  for (const DiffColumn& column : view.columns()) changes.push_back(column.change);
  CHECK(changes == std::vector{Change::removed, Change::changed, Change::same, Change::added});
  CHECK(view.columns()[1].changedCells == 1);

  CHECK(linesOf(View(Diff(before, after), {.onlyChanged = true, .sort = {{"age"}}})) ==
        Lines{"-Cy 25 Oslo ?", "bob ?>30 Rome 0", "-Ann 31 Oslo ?"});
  CHECK(linesOf(View(Diff(before, after), {.filters = {{.column = "age", .values = {{Literal{}}}}}})) ==
        Lines{"bob ?>30 Rome 0"});
  CHECK(linesOf(View(Diff(before, after), {.search = "o", .sort = {{"name", true}}})).front() == "bob ?>30 Rome 0");
}

TEST_CASE("a repeated row and a made row count as added, and a reordered one as the same") {
  const Table before({{"x", numbers({1, 2})}});
  CHECK(linesOf(View(Diff(before, before.take({1, 0, 1})), {})) == Lines{"2", "1", "+2"});

  const Table grown({{"x", concat(before["x"], numbers({1.5}))}},
                    before.lineage().withChildren(std::vector<Lineage::Parents>{{0, 1}}));
  const View view(Diff(before, grown), {.onlyChanged = true});
  CHECK(linesOf(view) == Lines{"+1.5"});
  CHECK(view.window({0, 1}, {0, 1})[0].parents == std::vector<RowId>{0, 1});
}

TEST_CASE("a renamed column is the same column, even where names are swapped") {
  const Table before = people();
  const Table after = renamed(renamed(renamed(before, 0, "x"), 2, "name"), 0, "city");
  const View view(Diff(before, after), {.onlyChanged = true});
  CHECK(view.rowCount() == 0);
  CHECK(view.columns()[0].oldName == "name");
  CHECK(view.columns()[2].oldName == "city");
}

TEST_CASE("tables of different files are not compared") { CHECK_THROWS_AS(Diff(people(), people()), Error); }

TEST_CASE("a cell's history follows renames and skips the tables that left it alone") {
  std::vector<Table> tables{people()};
  tables.push_back(tables.back().take({3, 1}));
  tables.push_back(renamed(tables.back(), 1, "years"));
  tables.push_back(changed(tables.back(), [](TableEdit& edit) { edit.set("years", numbers({40, 30})); }));
  tables.push_back(tables.back().take({0}));

  const CellHistory history = historyOf(tables, 1, "years");
  Lines states;
  for (const CellState& state : history.states)
    states.push_back(say("{} {} {}", state.table, state.column, state.text.value_or("?")));
  CHECK(states == Lines{"0 age ?", "2 years ?", "3 years 30"});
  CHECK(history.line == 3U);
}

}  // namespace tw::test
