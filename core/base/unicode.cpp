#include "base/unicode.hpp"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

UnicodeHost& currentHost() {
  static UnicodeHost host;
  return host;
}

bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

char convertAscii(char c, TextForm form) {
  const bool small = c >= 'a' && c <= 'z';
  if (form == TextForm::nfc || !isAscii(c)) return c;
  if (form == TextForm::upper) return small ? static_cast<char>(c - 'a' + 'A') : c;
  if (c >= 'A' && c <= 'Z') return static_cast<char>(c - 'A' + 'a');
  return form == TextForm::folded && !small && (c < '0' || c > '9') ? ' ' : c;
}

}  // namespace

void setUnicodeHost(UnicodeHost host) { currentHost() = std::move(host); }

void convertTexts(std::vector<std::string>& texts, TextForm form) {
  std::vector<std::string> foreign;
  std::vector<std::string*> places;
  for (std::string& text : texts) {
    if (!currentHost() || std::ranges::all_of(text, isAscii)) {
      for (char& c : text) c = convertAscii(c, form);
    } else {
      foreign.push_back(std::move(text));
      places.push_back(&text);
    }
  }
  if (!foreign.empty()) currentHost()(foreign, form);
  for (std::size_t i = 0; i < places.size(); ++i) *places[i] = std::move(foreign.at(i));
}

}  // namespace tw
