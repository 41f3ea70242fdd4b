#include "csv/oddities.hpp"

#include <map>

namespace tw {
namespace {

using enum Oddity::Kind;

/// `count` is the length of a run of blank rows.
Notice noticeOf(const Oddity& oddity, std::size_t count, std::size_t width) {
  const std::size_t line = oddity.line;
  const auto notice = [line](std::string code, std::string message) {
    return Notice{.code = std::move(code), .message = std::move(message), .line = line};
  };
  const std::string size =
      say("Line {} has {}, and the table has {}.", line, counted(oddity.cells, "cell"), counted(width, "column"));
  switch (oddity.kind) {
    case blank:
      return notice("blank_rows", say("Left out {} at line {}. To keep blank rows, set keepBlankRows to true.",
                                      counted(count, "blank row"), line));
    case repeatedHeader:
      return notice("repeated_header",
                    say("Left out line {}, which repeats the header. To keep it, set mendRows to false.", line));
    case shortRow:
      return notice("short_row",
                    size + " Its last cells were read as missing: check that the others are in their places.");
    case longRow:
      return notice("long_row",
                    size + " Its last cells were kept in added columns: check that the others are in their places.");
    case doubledDelimiter:
      return notice(
          "doubled_delimiter",
          size + " Left out the blank cell that put the others out of place. To keep it, set mendRows to false.");
    default:
      return notice("stray_quote", say("Line {} has a quote with no partner, which was kept as text. To take no quotes "
                                       "as quotes, set quote to ''.",
                                       line));
  }
}

}  // namespace

void describeOddities(std::span<const Oddity> oddities, std::size_t width, ScanRules rules,
                      std::vector<Notice>& notices) {
  constexpr std::size_t listed = 20;
  struct Tally {
    std::size_t told = 0;
    std::size_t untold = 0;
    const Oddity* firstUntold = nullptr;
  };
  std::map<Oddity::Kind, Tally> tallies;
  for (std::size_t at = 0, count = 1; at < oddities.size(); at += count) {
    const Oddity& oddity = oddities[at];
    const auto runsOn = [&](const Oddity& next) {
      return oddity.kind == blank && next.kind == blank && next.line == oddity.line + count;
    };
    for (count = 1; at + count < oddities.size() && runsOn(oddities[at + count]);) ++count;
    if (oddity.kind == otherHeader || (oddity.kind == blank && rules.keepBlankRows)) continue;
    Tally& tally = tallies[oddity.kind];
    if (tally.told++ < listed) {
      notices.push_back(noticeOf(oddity, count, width));
    } else {
      if (tally.untold == 0) tally.firstUntold = &oddity;
      tally.untold += count;
    }
  }
  for (const auto& [kind, tally] : tallies) {
    if (tally.untold == 0) continue;
    Notice notice = noticeOf(*tally.firstUntold, 1, width);
    if (tally.untold > 1) notice.message += say(" The same goes for {}.", counted(tally.untold - 1, "later line"));
    notices.push_back(std::move(notice));
  }
}

}  // namespace tw
