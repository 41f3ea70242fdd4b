#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.hpp"
#include "table/labels.hpp"

namespace tw {

/// The words of texts as scikit-learn finds them: in lower case, the runs of two or more letters, digits and
/// underscores, in any script.
class LowerWords {
 public:
  /// It asks the host about what lies beyond ASCII, so it is made outside parallel loops. The texts outlive it.
  explicit LowerWords(std::vector<std::string_view> texts);

  /// Calls `visit(index of the text, word)` on the texts from `begin` to `end`.
  void forEach(std::size_t begin, std::size_t end, FunctionRef<void(std::size_t, std::string_view)> visit) const;

 private:
  void findLetters();
  bool isInWords(std::string_view character) const;

  std::vector<std::string_view> texts_;
  std::vector<std::string> lowered_;  ///< What the texts that go beyond ASCII now point to.
  Dictionary letters_;                ///< Those beyond ASCII.
};

}  // namespace tw
