#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <string>

#include "base/random.hpp"
#include "csv/convert.hpp"
#include "csv/dates.hpp"
#include "csv/decimals.hpp"
#include "csv/numbers.hpp"
#include "support/tables.hpp"
#include "table/spelling.hpp"

using namespace tw;

namespace {

std::string isoOf(std::string_view text, std::optional<DateOrder> order = std::nullopt) {
  const auto date = parseDate(text, order);
  std::array<char, longestSpelling> buffer{};
  return date ? std::string(buffer.data(), spellMoment(buffer.data(), date->moment, date->kind)) : "none";
}

std::string shortest(double value) {
  std::array<char, longestSpelling> buffer{};
  return {buffer.data(), spellShortest(buffer.data(), value)};
}

}  // namespace

TEST_CASE("numbers are read under the mark given") {
  CHECK(parseNumber("1,250.50")->value == 1250.5);
  CHECK(parseNumber("1.250,50", DecimalMark::comma)->value == 1250.5);
  CHECK(parseNumber("1\u202F250,5", DecimalMark::comma)->value == 1250.5);
  CHECK(parseNumber("1'250'000")->value == 1250000);
  CHECK(parseNumber("12,34,567")->value == 1234567);
  CHECK(parseNumber("\u22121,5E-3", DecimalMark::comma)->value == -0.0015);
  CHECK(parseNumber(" +.5 ")->value == 0.5);
  CHECK(parseNumber("0.30000000000000004")->value == 0.1 + 0.2);
  for (const char* text :
       {"", "-", ".", "1,25", "1,2345", "0,123", "1.2.3", "1e", "1e999", "1e-999", "inf", "0x1F", "5%"}) {
    INFO(text);
    CHECK_FALSE(parseNumber(text));
  }
}

TEST_CASE("numbers that may be codes say so") {
  for (const char* text : {"0042", "12E3", "+4930123456", "9007199254740993"}) CHECK(parseNumber(text)->likeCode);
  for (const char* text : {"0", "0.5", "1E5", "1.2E3", "12e3", "+12", "999999999999999"})
    CHECK_FALSE(parseNumber(text)->likeCode);
}

TEST_CASE("the quick parsers of decimals agree with the general one") {
  Random random(1);
  for (int round = 0; round < 50'000; ++round) {
    std::string text;
    for (std::size_t left = 1 + random.below(9); left > 0; --left) text += "0012345699..-,/:"[random.below(16)];
    const std::string padded = text + "12345678";
    const auto general = parseNumber(text);
    const bool isPlain = general && general->decimals >= 0 && !general->hasThousandsMarks;
    const auto plain = parsePlainDecimal(text, '.');
    bool agrees =
        plain.has_value() == isPlain && (!plain || plain->digits / powersOfTen[plain->decimals] == general->value);
    for (unsigned decimals = 0; decimals <= 6; ++decimals) {
      std::int32_t digits = 0;
      const bool fits = plain && plain->decimals == decimals && text.size() <= (text[0] == '-' ? 9U : 8U);
      agrees = agrees && DecimalShape(decimals, '.').parse(padded.data(), text.size(), digits) == fits &&
               (!fits || digits == plain->digits);
    }
    if (!agrees) FAIL(text);
  }
}

TEST_CASE("dates are read in their usual spellings") {
  for (const char* text : {"2021-04-03", "2021/4/3", "2021.04.03", "3 Apr 2021", "03-APR-2021", "03apr2021",
                           "April 3, 2021", "Sat, Apr. 3rd 2021", "2021-Apr-03"}) {
    INFO(text);
    CHECK(isoOf(text) == "2021-04-03");
  }
  CHECK(isoOf("03/04/2021", DateOrder::dmy) == "2021-04-03");
  CHECK(isoOf("03/04/69 12:05 AM", DateOrder::mdy) == "1969-03-04T00:05:00");
  CHECK(isoOf("3.4.2021, 6:00:05.25 pm", DateOrder::dmy) == "2021-04-03T18:00:05.250");
  CHECK(isoOf("2021-04-03T18:00:00.000001000-0530") == "2021-04-03T18:00:00.000001-05:30");
  CHECK(isoOf("Sat, 03 Apr 2021 18:00:00 GMT") == "2021-04-03T18:00:00Z");
}

TEST_CASE("what is no date, or would lose something, is not read as one") {
  for (const char* text : {"03/04/2021", "2021-02-29", "2021-04/03", "2021-04", "20210403", "1.2.10",
                           "2021-04-03T24:00", "2021-04-03 18:00 EST", "2021-04-03T18:00:00.123456789", "May 2021"}) {
    INFO(text);
    CHECK(isoOf(text) == "none");
  }
}

TEST_CASE("computed numbers are spelt as JavaScript spells them") {
  const std::vector<std::pair<double, std::string>> spellings{{-0.0, "0"},
                                                              {100, "100"},
                                                              {-1.5, "-1.5"},
                                                              {0.1 + 0.2, "0.30000000000000004"},
                                                              {1e-6, "0.000001"},
                                                              {1.5e-7, "1.5e-7"},
                                                              {1e20, "100000000000000000000"},
                                                              {1e21, "1e+21"},
                                                              {5e-324, "5e-324"},
                                                              {1.7976931348623157e308, "1.7976931348623157e+308"},
                                                              {1.2345678901234567e-6, "0.0000012345678901234567"}};
  for (const auto& [value, text] : spellings) CHECK(shortest(value) == text);
  Random random(2);
  for (int round = 0; round < 20'000; ++round) {
    const double value = random.normal() * std::pow(10, static_cast<int>(random.below(60)) - 30);
    const std::string text = shortest(value);
    if (std::strtod(text.c_str(), nullptr) != value || parseNumber(text)->value != value) FAIL(text);
  }
}

TEST_CASE("a conversion keeps spellings, and names a cell that would lose something") {
  const Conversion numbers = convertLosslessly(test::texts({"2.50", "", "1e3", "0042", "x"}), ColumnType::number);
  CHECK(test::cells(numbers.cells) == std::vector<std::string>{"2.50", "", "1e3", "", ""});
  CHECK(numbers.misfit == 4U);
  const Conversion dates = convertLosslessly(test::texts({"2021-04-03", "1969-12-31T23:59:59.5"}), ColumnType::date);
  CHECK(test::cells(dates.cells) == std::vector<std::string>{"2021-04-03T00:00:00", "1969-12-31T23:59:59.500"});
  CHECK_FALSE(dates.misfit);
  CHECK(convertLosslessly(test::numbers({1, 0, 2}), ColumnType::boolean).misfit == 2U);
}
