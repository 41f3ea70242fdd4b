#include "advice/spellings.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/tables.hpp"

using namespace tw;
using namespace tw::test;
using Groups = std::vector<std::vector<std::string>>;

namespace {

Groups groupsOf(const std::vector<std::string>& labels, std::vector<std::size_t> counts = {},
                Proposals wanted = Proposals::sure) {
  counts.resize(labels.size(), 1);
  Groups groups;
  for (const SpellingGroup& group : spellingGroups(texts(labels), counts, wanted)) {
    groups.emplace_back();
    for (const LabelSpelling& spelling : group.spellings) groups.back().push_back(spelling.text);
  }
  return groups;
}

}  // namespace

TEST_CASE("case, punctuation, spaces and word order make no other label") {
  CHECK(groupsOf({"NEWYORK.", "New York", "york, new", "Lima"}) == Groups{{"New York", "NEWYORK.", "york, new"}});
  CHECK(groupsOf({"R and D", "R&D"}, {1, 2}) == Groups{{"R&D", "R and D"}});
}

TEST_CASE("signs and digits keep labels apart") {
  CHECK(groupsOf({"A",   "A+",  "A-", "C",  "C++", "C#", "<=50K", ">50K", "-5",   "5", "1.5", "15",
                  "1-2", "2-1", "12", "€5", "£5",  "★",  "★★",    "INF",  "-INF", "?", "!"},
                 {}, Proposals::all)
            .empty());
}

TEST_CASE("a rare label one slip from a common one is a typo") {
  CHECK(groupsOf({"London", "Berlin", "Lodnon", "Londn", "Londoon", "Berlim"}, {30, 20}) ==
        Groups{{"London", "Lodnon", "Londn", "Londoon"}, {"Berlin", "Berlim"}});
}

TEST_CASE("short words, first letters, numbers and common labels are no typos") {
  CHECK(
      groupsOf({"Iran", "Gambia", "Grade A", "Room 101", "Ireland", "Iceland", "Iraq", "Zambia", "Grade B", "Room 102"},
               {40, 40, 40, 40, 40, 20})
          .empty());
}

TEST_CASE("codes that differ in a last capital are no typos") { CHECK(groupsOf({"FuseA", "FuseP"}, {94, 3}).empty()); }

TEST_CASE("among many rare labels, a likeness is offered for review but is not sure") {
  const std::vector<std::string> countries{"Ireland", "Iceland", "Malta", "Cyprus", "Latvia"};
  CHECK(groupsOf(countries, {40}).empty());
  CHECK(groupsOf(countries, {40}, Proposals::all) == Groups{{"Ireland", "Iceland"}});
}
