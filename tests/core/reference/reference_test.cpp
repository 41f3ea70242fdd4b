// Runs the cases in tests/reference/expected. Each family is a section: `npm run test:core -- reference -c scale`.
#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <fstream>
#include <set>

#include "base/json_value.hpp"
#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;

namespace {

Table tableOf(const Json& columns) {
  std::vector<Field> fields;
  for (const Json& column : columns) {
    fields.push_back({.name = column["name"], .cells = {}});
    Archive::loading(column).transfer(fields.back().cells);
  }
  return Table(fields);
}

/// The first cell in which they differ, in words; empty where there is none.
std::string difference(const Column& got, const Column& wanted, double tolerance) {
  if (got.size() != wanted.size()) return say("{} rows, and not {}", got.size(), wanted.size());
  for (Row row = 0; row < got.size(); ++row) {
    const bool numeric = got.type() == ColumnType::number && wanted.type() == ColumnType::number;
    if (numeric ? near({got.number(row)}, {wanted.number(row)}, tolerance) : got.text(row) == wanted.text(row))
      continue;
    return say("row {} is \"{}\", and not \"{}\"", row, got.text(row), wanted.text(row));
  }
  return {};
}

Table resultOf(const Json& one, const Json& tables) {
  const auto table = [&](const char* member) { return tableOf(tables[one[member].get<std::size_t>()]); };
  FitSettings settings;
  if (one.contains("target")) settings.target = one["target"];
  const Fitted fitted = fit(table("table"), one["steps"], settings);
  return one.contains("new") ? replay(fitted.recipe, table("new")).table : fitted.table;
}

void checkCase(const Json& one, const Json& tables) {
  INFO(one["name"].get<std::string>());
  const Table wanted = tableOf(one["expected"]);
  REQUIRE(wanted.columnCount() > 0);
  std::optional<Table> got;
  CHECK_NOTHROW(got = resultOf(one, tables));
  if (!got) return;
  if (one["whole"].get<bool>()) CHECK(got->names() == wanted.names());
  for (const Field& field : wanted.fields()) {
    INFO("column " << field.name);
    const std::string fault =
        got->find(field.name) ? difference((*got)[field.name], field.cells, one["tolerance"]) : "it is absent";
    INFO(fault);
    CHECK(fault.empty());
  }
}

}  // namespace

TEST_CASE("steps give what their reference libraries give") {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(TW_TESTS_DIR "/reference/expected")) files.insert(entry);
  REQUIRE(!files.empty());
  for (const std::filesystem::path& file : files) {
    DYNAMIC_SECTION(file.stem().string()) {
      std::ifstream text(file);
      const Json family = Json::parse(std::istreambuf_iterator<char>(text), std::istreambuf_iterator<char>());
      for (const Json& one : family["cases"]) checkCase(one, family["tables"]);
    }
  }
}
