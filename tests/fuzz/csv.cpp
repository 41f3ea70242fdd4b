// Any bytes give a table or an Error. The table is the same however the bytes arrive, and reads back once written.
#include <cstdio>
#include <cstdlib>

#include "csv/reader.hpp"
#include "csv/writer.hpp"
#include "support/examples.hpp"

using namespace tw;

namespace {

void requireSame(const Table& got, const Table& wanted, const char* after) {
  if (test::contentsOf(got) == test::contentsOf(wanted)) return;
  std::fprintf(stderr, "Another table after %s:\n%s\nand not:\n%s", after, writeCsv(got).c_str(),
               writeCsv(wanted).c_str());
  std::abort();
}

Table readInPieces(std::string_view text) {
  CsvReader reader;
  for (std::size_t at = 0; at < text.size(); at += 7) reader.push(text.substr(at, 7));
  return reader.finish();
}

Table readBack(const Table& table) {
  ReadOptions options{.delimiter = ",", .skipRows = 0, .header = 1, .footerRows = 0};
  for (const Field& field : table.fields()) options.types.named[field.name] = field.cells.type();
  return readCsv(writeCsv(table), options);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  Table table;
  try {
    table = readCsv(text);
  } catch (const Error&) {
    return 0;
  }
  requireSame(readInPieces(text), table, "reading in pieces");
  requireSame(readBack(table), table, "writing and reading");
  return 0;
}
