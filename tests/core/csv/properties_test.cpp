// What must hold of any file, tried on seeded random ones.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <cmath>

#include "base/archive.hpp"
#include "base/random.hpp"
#include "csv/reader.hpp"
#include "csv/scanner.hpp"
#include "csv/writer.hpp"
#include "support/tables.hpp"

using namespace tw;

namespace {

std::string_view pick(Random& random, std::initializer_list<std::string_view> items) {
  return items.begin()[random.below(items.size())];
}

std::string awkwardText(Random& random) {
  std::string text;
  for (std::size_t left = random.below(5); left > 0; --left) {
    text += pick(random, {"a", "7", "NA", ",", ";", "\"", "'", "\n", "\r\n", "\r", " ", "\t", "=", "-", "\\", "é", "東",
                          "a rather long label"});
  }
  return text;
}

Column randomColumn(Random& random, std::size_t rows) {
  const auto kind = random.below(6);
  std::vector<std::string> texts(rows);
  std::vector<double> numbers(rows, missing);
  std::vector<std::optional<Moment>> moments(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    if (random.below(5) == 0) continue;
    texts[row] = awkwardText(random);
    numbers[row] =
        random.normal() * std::pow(10, static_cast<int>(random.below(kind == 0 ? 50 : 9)) - (kind == 0 ? 25 : 0));
    if (kind == 1) numbers[row] = std::round(numbers[row]) / 100;
    moments[row] =
        Moment{static_cast<std::int64_t>(random.normal() * 1e15), (static_cast<int>(random.below(9)) - 4) * 90};
  }
  if (kind <= 1) return Column::ofNumbers(Packed(numbers, 2));
  return kind == 2 ? Column::ofMoments(moments, DateKind::instant) : test::texts(texts);
}

/// Everything about a table that a user can see.
std::string described(const Table& table) {
  std::string text = table.lineage().source().reading + toJsonText(table.lineage().source().notices);
  for (Row row = 0; row < table.rowCount(); row += 97) text += table.lineage().place(row);
  return text + writeCsv(table);
}

/// Rows of every kind, over several blocks, with cells of many lines across their ends.
std::string longFile(Random& random, std::size_t bytes) {
  std::string text = "id,note,price,day\r\n";
  for (int row = 1; text.size() < bytes; ++row) {
    const std::string_view note = random.below(50) > 0
                                      ? pick(random, {"plain", "\"a, b\"", "\"x\n1,y,2,z\n\"\"q\"\"\"", "", "é"})
                                      : pick(random, {"5\" nail", "\"open", "a,b", " \"padded\" "});
    text += say("{},{},{}.{},2021-04-{:02}{}", row, note, random.below(500), random.below(100), 1 + random.below(28),
                pick(random, {"\r\n", "\r\n", "\n", "\r\n\r\n"}));
  }
  return text;
}

Table readInChunks(std::string_view text, Random& random, std::size_t largest) {
  CsvReader reader;
  while (!text.empty()) {
    const std::string chunk(text.substr(0, 1 + random.below(largest)));
    reader.push(chunk);
    text.remove_prefix(chunk.size());
  }
  return reader.finish();
}

}  // namespace

TEST_CASE("what is written reads back as the same table, given the same types") {
  Random random(GENERATE(range(0, 150)));
  const std::size_t rows = random.below(30);
  std::vector<Field> fields;
  ReadOptions options;
  for (std::size_t left = 1 + random.below(4); left > 0; --left) {
    fields.push_back(
        {.name = say("{}name {}", pick(random, {"", "=", "\"", "a,"}), left), .cells = randomColumn(random, rows)});
    options.types.named[fields.back().name] = fields.back().cells.type();
  }
  const Table table(fields);
  const std::string text = writeCsv(table);
  INFO(text);
  const Table back = readCsv(text, options);
  REQUIRE(back.names() == table.names());
  for (const Field& field : fields) CHECK(test::cells(back[field.name]) == test::cells(field.cells));
  CHECK(writeCsv(back) == text);
}

TEST_CASE("any chunks and any number of threads give the same table") {
  Random random(GENERATE(1, 2));
  const std::string text = longFile(random, 1'200'000);
  const std::string whole = described(readCsv(text));
  const test::Threads threads(3);
  CHECK((described(readInChunks(text, random, 100)) == whole));
  CHECK((described(readInChunks(text, random, 700'000)) == whole));
}

TEST_CASE("the scanner finds the rows that the grammar does") {
  Random random(GENERATE(range(0, 300)));
  std::string text = "first,second,third\n";
  for (int left = 0; left < 120; ++left)
    text += pick(random, {"a", "bb", "a longer cell", ",", ",", "\"", "\"\"", ",\"", "\",", "\n", "\r\n", "\r", " ",
                          "x,y,z\n", "\"x\",\"y\n\",\"\"\r\n"});
  INFO(text);
  ReadOptions options;
  options.delimiter = ",";
  options.quote = "\"";
  options.skipRows = options.footerRows = 0;
  options.header = 1;
  options.keepBlankRows = options.keepBlankColumns = true;
  options.mendRows = false;
  options.types.all = ColumnType::text;
  options.trim.all = false;
  const Table table = readCsv(text, options);
  const std::size_t width = detectLayout({text}, options).width();

  Row row = 0;
  for (std::size_t at = nextLine(text, 0); at < text.size(); ++row) {
    const Record record = *parseRecord({text}, at, {}, width);
    REQUIRE(row < table.rowCount());
    CHECK(table.lineage().line(row) == 1 + countLineEnds(std::string_view(text).substr(0, at)));
    for (std::size_t column = 0; column < std::min(width, record.size()); ++column) {
      CHECK(table.fields()[column].cells.text(row) == record.cells[column].text);
    }
    at = record.end;
  }
  CHECK(row == table.rowCount());
}

TEST_CASE("any bytes give a table or an error") {
  Random random(3);
  int tables = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text;
    for (std::size_t left = random.below(40); left > 0; --left) {
      text +=
          pick(random, {",", ",",   ";",     "\t",   " ", "\n", "\n",    "\n", "\r", "\"",         "'",    "\\",
                        "1", "2,5", "1.250", "2019", "a", "NA", "Total", "#",  "kg", "03/04/2021", "true", "sep=;\n"});
    }
    INFO(text);
    try {
      const Table table = readCsv(text);
      for (const Field& field : table.fields()) REQUIRE(field.cells.size() == table.rowCount());
      ++tables;
    } catch (const Error& error) {
      REQUIRE(error.fault() == Fault::badInput);
    }
  }
  CHECK(tables > 1300);
}

TEST_CASE("batches have the rows, lines and bytes of the whole, and only the last has a footer") {
  constexpr int rows = 9000;
  std::string text = "name,n,note\n";
  for (int row = 0; row < rows; ++row)
    text += say("{},2,{}\n", row % 2 == 0 ? "Total" : "part", std::string(2200, 'x'));
  text += say("Sum,{},\n", 2 * rows);

  CsvReader reader;
  reader.push(text);
  std::vector<Table> batches;
  while (const std::optional<Table> batch = reader.takeBatch()) batches.push_back(*batch);
  batches.push_back(reader.finish());
  REQUIRE(batches.size() > 1);

  std::string written;
  std::size_t before = 0;
  for (const Table& batch : batches) {
    CHECK(batch.lineage().source().rowsBefore == before);
    CHECK(batch.lineage().line(0) == before + 2);
    written += writeCsv(batch, {.header = before == 0});
    before += batch.rowCount();
  }
  CHECK(before == rows);
  CHECK((written == text.substr(0, text.rfind("Sum"))));
}
