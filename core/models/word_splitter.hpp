#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/function_ref.hpp"
#include "table/labels.hpp"

namespace tw {

/// Finds words as scikit-learn does: runs of two or more letters, digits and underscores, in any script.
class WordSplitter {
 public:
  /// Asks the host which of the characters in `texts` are letters, so it is made outside parallel loops.
  explicit WordSplitter(std::span<const std::string> texts);

  /// `text` is one of those.
  void forEachWord(std::string_view text, FunctionRef<void(std::string_view)> visit) const;

 private:
  bool isInWords(std::string_view character) const;

  Dictionary letters_;  ///< Those beyond ASCII.
};

}  // namespace tw
