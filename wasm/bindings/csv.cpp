// Reading and writing CSV, a chunk at a time.
#include "call.hpp"
#include "csv/reader.hpp"
#include "csv/writer.hpp"
#include "recipe/recipe.hpp"

namespace tw {
namespace {

CsvReader& readerOf(const Call& call) { return call.resource<CsvReader>("reader", "reader"); }

void openReader(Call& call) {
  const Json& given = call.json("options");
  ReadOptions options = call.has("recipe") ? optionsFollowing(call.resource<Recipe>("recipe", "recipe").reading, given)
                                           : parseReadOptions(given);
  call.reply(call.share("reader", std::make_shared<CsvReader>(std::move(options))));
}

void push(Call& call) {
  const auto bytes = call.input<char>("bytes");
  readerOf(call).push({bytes.data(), bytes.size()});
  call.reply(readerOf(call).wantsMore());
}

void takeBatch(Call& call) {
  if (std::optional<Table> batch = readerOf(call).takeBatch()) call.reply(call.keep(std::move(*batch)));
}

WriteOptions writeOptionsOf(const Call& call) {
  const auto delimiter = call.get<std::string>("delimiter", ",");
  const auto lineEnd = call.get<std::string>("lineEnd", "\n");
  if (delimiter.size() != 1 || std::string_view(",;\t| ~^").find(delimiter[0]) == std::string_view::npos) {
    fail(Fault::badOption, "The option delimiter must be a comma, a semicolon, a tab, a space, |, ~ or ^, and not {}.",
         inQuotes(delimiter));
  }
  if (lineEnd != "\n" && lineEnd != "\r\n") fail(Fault::badOption, R"(The option lineEnd must be '\n' or '\r\n'.)");
  return {.delimiter = delimiter[0],
          .decimal = call.get("decimal", DecimalMark::point),
          .crlf = lineEnd != "\n",
          .bom = call.get("bom", false),
          .header = call.get("header", true),
          .escapeFormulas = call.get("escapeFormulas", true)};
}

/// Its outputs, joined, are the next bytes.
void nextBytes(Call& call) {
  for (std::string& part : call.resource<CsvWriter>("writer", "writer").next(call.get<std::size_t>("bytes")))
    call.output(std::move(part));
}

const Operations operations{
    {"csv.openReader", {"options", "recipe"}, openReader},
    {"csv.push", {"reader", "bytes"}, push},
    {"csv.takeBatch", {"reader"}, takeBatch},
    {"csv.end", {"reader"}, [](Call& call) { readerOf(call).end(); }},
    {"csv.finish", {"reader"}, [](Call& call) { call.reply(call.keep(readerOf(call).finish())); }},
    {"csv.openWriter",
     {"table", "delimiter", "decimal", "lineEnd", "bom", "header", "escapeFormulas"},
     [](Call& call) {
       call.reply(call.share("writer", std::make_shared<CsvWriter>(call.table(), writeOptionsOf(call))));
     }},
    {"csv.nextBytes", {"writer", "bytes"}, nextBytes},
    {"csv.countFormulas", {"table"}, [](Call& call) { call.reply(countFormulas(call.table())); }},
};

}  // namespace
}  // namespace tw
