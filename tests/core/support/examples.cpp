#include "support/examples.hpp"

#include <fstream>
#include <iterator>

#include "base/json_value.hpp"
#include "csv/reader.hpp"

namespace tw::test {

const Table& customers() {
  static const Table table = [] {
    std::ifstream file(TW_TESTS_DIR "/../docs/customers.csv");
    return readCsv(std::string(std::istreambuf_iterator<char>(file), {}));
  }();
  return table;
}

Fitted fitExample(const StepInfo& info, const Table& table) {
  Json step = Json::parse(info.example);
  step["step"] = info.name;
  return fit(table, Json::array({step}), {.target = exampleTarget});
}

std::vector<std::string> contentsOf(const Table& table) {
  std::vector<std::string> lines;
  for (const Field& field : table.fields()) {
    std::string& line = lines.emplace_back(say("{} ({})", field.name, nameOf(field.cells.type())));
    for (Row row = 0; row < table.rowCount(); ++row) line += "," + field.cells.text(row);
  }
  return lines;
}

}  // namespace tw::test
