#include "csv/bytes.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include "base/characters.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/simd.hpp"

namespace tw {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view start;
  std::string_view what;
  std::string_view wayOut;
};

constexpr auto saveSheet = "Open it in a spreadsheet, and save the sheet as CSV.";
constexpr auto unpack = "Unpack it, and read the CSV file inside.";
constexpr auto exportTable = "Export the table from it as CSV.";

constexpr auto signatures = std::to_array<Signature>({
    {"PK\x03\x04", "a zip archive, or a workbook such as Excel's .xlsx",
     "Unpack the archive, or save the sheet as CSV."},
    {"\xD0\xCF\x11\xE0", "an Excel workbook (.xls) or another Office file", saveSheet},
    {"\x1F\x8B", "a gzip archive", unpack},
    {"BZh91AY&SY", "a bzip2 archive", unpack},
    {"\xFD\x37zXZ", "an xz archive", unpack},
    {"\x28\xB5\x2F\xFD", "a Zstandard archive", unpack},
    {"7z\xBC\xAF", "a 7-Zip archive", unpack},
    {"Rar!\x1A", "a RAR archive", unpack},
    {"PAR1\x15", "a Parquet file", exportTable},
    {"ARROW1\0"sv, "an Arrow file", "Read it with apache-arrow, and pass the table to fromArrow."},
    {"SQLite format 3\0"sv, "an SQLite database", exportTable},
    {"$FL2@(#)", "an SPSS file", exportTable},
    {"<stata_dta>", "a Stata file", exportTable},
    {"%PDF-", "a PDF document", exportTable},
    {"\x89PNG", "a PNG image", "Choose a CSV file."},
    {"\xFF\xD8\xFF", "a JPEG image", "Choose a CSV file."},
    {"<!DOCTYPE html", "a web page (HTML)", "Download the CSV file itself."},
    {"<!doctype html", "a web page (HTML)", "Download the CSV file itself."},
    {"<html", "a web page (HTML)", "Download the CSV file itself."},
    {"<?xml ", "an XML document", exportTable},
});

/// An object with a quoted key, alone or in a list; or a list of lists.
bool startsLikeJson(std::string_view start) {
  std::string marks;
  std::ranges::copy_if(start, std::back_inserter(marks),
                       [](char byte) { return byte != ' ' && byte != '\t' && byte != '\r' && byte != '\n'; });
  const std::string_view object = std::string_view(marks).substr(marks.starts_with('[') ? 1 : 0);
  if (object.starts_with("{\"")) return object.substr(object.find('"', 2) + 1).starts_with(':');
  return marks.starts_with("[[") && marks.find("],[") != std::string::npos;
}

std::size_t zerosOutsideQuotes(std::string_view text) {
  std::size_t count = 0;
  bool inside = false;
  for (const char byte : text) {
    inside = inside != (byte == '"');
    count += byte == '\0' && !inside ? 1 : 0;
  }
  return count;
}

}  // namespace

bool mayStartOtherFormat(std::string_view head) {
  const auto matches = [head](const Signature& signature) { return head.starts_with(signature.start); };
  return head.starts_with("[[") || startsLikeJson(head) || std::ranges::any_of(signatures, matches);
}

void requireTextFile(std::string_view head) {
  for (const auto& [start, what, wayOut] : signatures) {
    if (head.starts_with(start)) fail(Fault::badInput, "This file is {}, and not CSV text. {}", what, wayOut);
  }
  const std::string_view start = head.substr(0, 1024);
  if (startsLikeJson(start)) {
    fail(Fault::badInput,
         "This file is JSON, and not CSV text. Parse it and pass the objects to fromRows, or export the table as CSV.");
  }
  if (zerosOutsideQuotes(start) * 32 > start.size()) {
    fail(Fault::badEncoding,
         "This file is full of zero bytes, so it is binary, or text in UTF-16. Export the table as CSV, or set the "
         "encoding option to 'utf-16le'.");
  }
}

std::optional<std::size_t> findInvalidUtf8(std::string_view text) {
  constexpr std::size_t stride = simd::TextBlock::size;
  const auto isHigh = [](simd::Bytes bytes) { return simd::bitwise_cast<std::int8_t>(bytes) < 0; };
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = text.size();
    if (end - at >= stride) {
      const std::uint64_t high = simd::TextBlock(&text[at]).where(isHigh);
      if (high == 0) {
        at += stride;
        continue;
      }
      // From the first byte beyond ASCII to the end of the last such character.
      end = at + std::bit_width(high);
      at += std::countr_zero(high);
      while (end < text.size() && isBeyondAscii(text[end])) ++end;
    }
    const std::size_t invalid = utf8::find_invalid(text.substr(at, end - at));
    if (invalid != std::string_view::npos) return at + invalid;
    at = end;
  }
  return std::nullopt;
}

void failEncoding(std::size_t line) {
  fail(Fault::badEncoding,
       "Line {} is not valid UTF-8. Name the file's encoding with the encoding option: Excel in Western Europe and "
       "the Americas saves 'windows-1252'.",
       line);
}

void failTooWide(std::size_t line) {
  fail(Fault::tooLarge, "Line {} has more than {}, which is the limit. Check the delimiter, or split the file.", line,
       counted(limits::columns, "column"));
}

void failTooLong(std::size_t line) {
  fail(Fault::tooLarge, "Line {} has a cell of over {}, which is the limit. Check the delimiter and the quotes.", line,
       byteSize(limits::cellBytes));
}

}  // namespace tw
