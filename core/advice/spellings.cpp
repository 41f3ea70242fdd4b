#include "advice/spellings.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>

#include "advice/fingerprint.hpp"
#include "base/characters.hpp"
#include "base/progress.hpp"
#include "stats/order.hpp"
#include "table/categories.hpp"
#include "table/texts.hpp"

namespace tw {
namespace {

/// In a shorter word, one letter makes another word: Iran and Iraq.
constexpr std::size_t shortestWord = 5;
constexpr std::size_t longestLabel = 64;

/// A typo is likely only if it is this many times rarer than the label that it resembles.
constexpr std::size_t rarity = 4;

/// A typo is sure only of one of the commonest so many labels.
constexpr std::size_t mostCommonLabels = 2000;

constexpr Row none = -1;

/// Labels that differ only in case, accents, punctuation, spaces and the order of their words.
struct Cluster {
  Row label = 0;  ///< The first of them.
  std::size_t count = 0;
  Row typoOf = none;
  bool sure = true;
};

/// For each label, its cluster.
std::vector<Row> clusterByWords(const Column& labels, std::span<const std::string> words,
                                std::vector<Cluster>& clusters) {
  ankerl::unordered_dense::map<std::uint64_t, Row> byLetters(words.size());
  ankerl::unordered_dense::map<std::uint64_t, Row> byWords;
  std::vector<Row> clusterOf(words.size());
  for (Row label = 0; label < words.size(); ++label) {
    const std::string& own = words[label];
    const auto earlier = [&](auto& seen, auto keyOf) {
      const std::string key = keyOf(own);
      const Row first = seen.try_emplace(hashText(key), label).first->second;
      return first != label && !key.empty() && keyOf(words[first]) == key ? first : none;
    };
    const bool anyOrder = own.find(' ') != std::string::npos && !hasDirection(labels.label(label));
    const Row first = std::min(earlier(byLetters, runTogether), anyOrder ? earlier(byWords, inAnyOrder) : none);
    clusterOf[label] = first == none ? clusters.size() : clusterOf[first];
    if (first == none) clusters.push_back({.label = label});
  }
  return clusterOf;
}

/// The hash of `words`, and of each text that is `words` less one letter of a long word. Two labels that are a typo
/// apart share one of those. A word's first letter is taken to be right: Gambia is not Zambia.
void hashShortenings(std::string_view words, std::vector<std::uint32_t>& hashes) {
  hashes.clear();
  if (words.size() > longestLabel) return;
  hashes.push_back(hashText(words));
  // Moving the gap on by one place changes one byte.
  std::array<char, longestLabel> shorter{};
  std::size_t gap = 0;
  if (!words.empty()) std::ranges::copy(words.substr(1), shorter.begin());
  for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
    end = std::min(words.find(' ', start), words.size());
    if (end - start < shortestWord || !std::ranges::all_of(words.substr(start, end - start), isSmallLetter)) continue;
    for (std::size_t at = start + 1; at < end; ++at) {
      for (; gap < at; ++gap) shorter[gap] = words[gap];
      hashes.push_back(hashText({shorter.data(), words.size() - 1}));
    }
  }
}

/// Joins each cluster to the commonest that is one typo from it and is no typo itself.
void linkTypos(std::span<const std::string> words, std::vector<Cluster>& clusters, Proposals wanted) {
  std::vector<double> rareness(clusters.size());
  std::ranges::transform(clusters, rareness.begin(),
                         [](const Cluster& each) { return -static_cast<double>(each.count); });
  const std::vector<Row> order = sortedRows(rareness);
  const std::size_t ratio = wanted == Proposals::sure ? rarity : 1;
  const std::size_t mostLeaders = wanted == Proposals::sure ? mostCommonLabels : order.size();
  ankerl::unordered_dense::map<std::uint32_t, Row> leaders;  // Their places in `order`.
  std::vector<std::uint32_t> hashes;
  for (Row place = 0; place < order.size(); ++place) {
    if (place % 4096 == 0) checkpoint();
    Cluster& cluster = clusters[order[place]];
    const bool mayLead = place < mostLeaders && cluster.count >= ratio;
    if (!mayLead && cluster.count * ratio > clusters[order[0]].count) continue;
    hashShortenings(words[cluster.label], hashes);
    Row best = none;
    for (const std::uint32_t hash : hashes) {
      const auto found = leaders.find(hash);
      if (found == leaders.end() || found->second >= best) continue;
      const Cluster& leader = clusters[order[found->second]];
      const std::string& theirs = words[leader.label];
      const bool plausible = leader.count >= cluster.count * ratio && theirs.size() >= shortestWord;
      if (plausible && editDistance(words[cluster.label], theirs) == 1) best = found->second;
    }
    if (best != none) cluster.typoOf = order[best];
    if (best != none || !mayLead) continue;
    for (const std::uint32_t hash : hashes) leaders.try_emplace(hash, place);
  }
}

/// Being rare is evidence of a typo only where real labels are not: Iceland beside Ireland is one of many rare
/// countries.
void judgeTypos(std::vector<Cluster>& clusters) {
  std::vector<std::size_t> realCounts;
  for (const Cluster& cluster : clusters) {
    if (cluster.typoOf == none) realCounts.push_back(cluster.count);
  }
  const std::size_t typos = clusters.size() - realCounts.size();
  if (typos > 0) std::ranges::sort(realCounts);
  for (Cluster& cluster : clusters) {
    if (cluster.typoOf == none) continue;
    const auto asRare =
        static_cast<std::size_t>(std::ranges::upper_bound(realCounts, cluster.count * 2) - realCounts.begin());
    cluster.sure = clusters[cluster.typoOf].count >= cluster.count * rarity && asRare <= typos;
  }
}

/// Of equally common spellings, one with both capitals and small letters is likelier the one meant.
void putBestFirst(SpellingGroup& group) {
  std::ranges::stable_sort(group.spellings, std::greater(), [](const LabelSpelling& spelling) {
    const std::string& text = spelling.text;
    return std::tuple(spelling.count, withSingleSpaces(withoutOuterSpaces(text)) == text,
                      std::ranges::any_of(text, isCapital) && std::ranges::any_of(text, isSmallLetter));
  });
}

std::size_t cellsIn(const SpellingGroup& group) {
  std::size_t cells = 0;
  for (const LabelSpelling& spelling : group.spellings) cells += spelling.count;
  return cells;
}

}  // namespace

void LabelSpelling::fields(Archive& archive) {
  archive("text", text);
  archive("count", count);
}

void SpellingGroup::fields(Archive& archive) {
  archive("label", spellings.front().text);
  archive("sure", sure);
  archive("spellings", spellings);
}

std::vector<SpellingGroup> spellingGroups(const Column& labels, std::span<const std::size_t> counts, Proposals wanted) {
  std::vector<std::string> words = plainWordsOf(textsOf(labels));
  spellOutShortForms(words);
  std::vector<Cluster> clusters;
  std::vector<Row> groupOf = clusterByWords(labels, words, clusters);
  for (Row label = 0; label < words.size(); ++label) clusters[groupOf[label]].count += counts[label];
  linkTypos(words, clusters, wanted);
  judgeTypos(clusters);

  std::vector<std::uint32_t> sizes(clusters.size());
  for (Row& group : groupOf) {
    const Cluster& cluster = clusters[group];
    if (cluster.typoOf != none && (cluster.sure || wanted == Proposals::all)) {
      group = cluster.typoOf;
      clusters[group].sure = clusters[group].sure && cluster.sure;
    }
    ++sizes[group];
  }
  std::vector<SpellingGroup> groups;
  std::vector<Row> places(clusters.size(), none);
  for (Row label = 0; label < words.size(); ++label) {
    const Row group = groupOf[label];
    if (sizes[group] < 2) continue;
    if (places[group] == none) {
      places[group] = groups.size();
      groups.push_back({.spellings = {}, .sure = clusters[group].sure});
    }
    groups[places[group]].spellings.push_back({labels.text(label), counts[label], label});
  }
  std::ranges::for_each(groups, putBestFirst);
  std::ranges::stable_sort(groups, std::greater(), cellsIn);
  return groups;
}

std::vector<SpellingGroup> spellingGroups(const Column& text) {
  const Categories labels = categorize(text, CategoryOrder::firstSeen);
  return spellingGroups(labels.values, labels.counts, Proposals::all);
}

}  // namespace tw
