#include "table/categories.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

TEST_CASE("the categories of text with long common beginnings are those of a sorted map") {
  Random random(1);
  auto labels = std::make_shared<Labels>();
  std::vector<std::int32_t> codes;
  std::map<std::string, std::size_t> counts;
  for (int row = 0; row < 5000; ++row) {
    std::string text(random.below(18), 'a');
    for (int more = 0; more < 3; ++more)
      text += std::array<std::string_view, 4>{"", "b", "é", {"\0", 1}}[random.below(4)];
    codes.push_back(row % 9 == 0 ? -1 : labels->append(text));
    if (codes.back() >= 0) ++counts[text];
  }
  const Column column = Column::ofCodes(codes, labels);
  const Categories found = categorize(column);
  using Counted = std::vector<std::pair<std::string, std::size_t>>;
  Counted counted;
  for (Row index = 0; index < found.counts.size(); ++index)
    counted.emplace_back(found.values.text(index), found.counts[index]);
  CHECK(counted == Counted(counts.begin(), counts.end()));
  for (Row row = 0; row < column.size(); ++row)
    REQUIRE((codes[row] < 0 ? found.codes[row] == -1 : found.values.label(found.codes[row]) == column.label(row)));
}
