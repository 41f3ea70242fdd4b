#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <map>

#include "support/tables.hpp"
#include "table/categories.hpp"
#include "table/equal_rows.hpp"
#include "table/groups.hpp"
#include "table/keys.hpp"

using namespace tw;
using namespace tw::test;
using Cells = std::vector<std::string>;

TEST_CASE("removing rows shares the cells, and one selection among the columns") {
  const Table table({{"a", numbers({1, 2, 3, 4})}, {"b", texts({"w", "x", "y", "z"})}});
  const Table taken = table.take({3, 1, 2}).take({0, 2});
  CHECK(cells(taken["b"]) == Cells{"z", "y"});
  CHECK(&taken["a"].storage() == &table["a"].storage());
  CHECK(taken["a"].selection() == taken["b"].selection());
}

TEST_CASE("a row knows its line, and a made row its parents") {
  const Lineage lineage({.rowCount = 4, .lines = {{0, 2}, {2, 7}}});
  const std::vector<Lineage::Parents> parents{{0, 1}};
  const Lineage grown = lineage.take(shareRows({3, 1})).withChildren(parents);
  CHECK(grown.place(0) == "line 8");
  CHECK(grown.place(1) == "line 3");
  CHECK_FALSE(grown.sourceRow(2));
  CHECK(grown.parents(grown.id(2)) == Lineage::Parents{3, 1});
}

TEST_CASE("a new column keeps its name, and an old one in its way gets a suffix") {
  const Table table({{"c", numbers({1})}, {"c_a", numbers({2})}, {"c_a_2", numbers({3})}});
  CHECK(FreshNames(table).claim("c_a") == "c_a_3");
  TableEdit edit(table);
  edit.drop("c");
  edit.insertAfter("c", {"c_a", numbers({9})});
  const Table edited = std::move(edit).finish();
  CHECK(edited.names() == Cells{"c_a", "c_a_3", "c_a_2"});
  CHECK(edited["c_a"].number(0) == 9);
}

TEST_CASE("categories sort by value, and are found again in other columns") {
  const Categories gears = categorize(numbers({10, 2, missing, 2, -0.0, 0}));
  CHECK(cells(gears.values) == Cells{"0", "2", "10"});
  CHECK(gears.codes == std::vector{2, 1, -1, 1, 0, 0});
  CHECK(gears.counts == std::vector<std::size_t>{2, 2, 1});
  CHECK(lookUp(numbers({10, 3, missing}), gears.values) == std::vector{2, -1, -1});
  CHECK(lookUp(texts({"é", "", "Z", "q"}), categorize(texts({"é", "a", "Z"})).values) == std::vector{2, -1, 0, -1});
}

TEST_CASE("equal text is one value, however it is stored") {
  auto labels = std::make_shared<Labels>();
  for (const char* label : {"b", "a", "b"}) labels->append(label);
  const std::vector loose{Column::ofCodes({0, 1, 2, -1}, labels)};
  CHECK(categorize(loose[0]).codes == std::vector{1, 0, 1, -1});
  CHECK(hashRows(loose, 4) == hashRows(std::vector{texts({"b", "a", "b", ""})}, 4));
}

TEST_CASE("equal rows are those that brute force finds") {
  const Threads threads(GENERATE(1, 3));
  constexpr std::size_t count = 40'000;
  Random random(1);
  std::vector<double> amounts(count);
  Cells kinds(count);
  std::map<std::pair<double, std::string>, Row> seen;
  std::vector<Row> wanted(count);
  for (Row row = 0; row < count; ++row) {
    const double amount = random.below(3000) / 4.0;
    amounts[row] = amount == 0 ? missing : amount;
    kinds[row] = std::string(random.below(9), 'k');
    wanted[row] = seen.try_emplace({amount, kinds[row]}, row).first->second;
  }
  CHECK(firstEqualRows(std::vector{numbers(amounts), texts(kinds)}, count) == wanted);
}

TEST_CASE("rows of many columns are equal only if the last and least varied column agrees too") {
  constexpr std::size_t count = 40'000;
  const Row repeatEvery = GENERATE(2, 50);
  std::vector<double> ids(count);
  Cells kinds(count, "a");
  std::vector<Row> wanted = rowRange(0, count);
  for (Row row = 0; row < count; ++row) {
    const bool repeats = row % repeatEvery == 1;
    ids[row] = repeats ? row - 1 : row;
    if (repeats && row % 3 == 0) kinds[row] = "b";
    if (repeats && row % 3 != 0) wanted[row] = row - 1;
  }
  std::vector<Column> columns(6, numbers(ids));
  columns.push_back(texts(kinds));
  CHECK(firstEqualRows(columns, count) == wanted);
}

TEST_CASE("learned groups leave out missing keys, and know no new combination") {
  const GroupKeys keys(std::vector{texts({"a", "b", "a", ""}), numbers({1, 2, 1, 1})});
  CHECK(keys.size() == 2);
  CHECK(keys.match(std::vector{texts({"b", "a", "", "a"}), numbers({2, 2, 1, 1})}, 4) == std::vector{1, -1, -1, 0});
  const Groups groups(std::vector{1, -1, 1, 0}, 3);
  CHECK(std::ranges::equal(groups[1], std::vector<Row>{0, 2}));
  CHECK(groups[2].empty());
}
