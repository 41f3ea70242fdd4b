#include "advice/finding.hpp"
#include "base/json_value.hpp"

namespace tw {

void AdvisedStep::fields(Archive& archive) {
  Json parsed = parseJson("{" + options + "}", Fault::badOption, "An advised step");
  archive.transfer(parsed);
  archive("step", name);
  if (!columns.empty()) archive("columns", columns);
}

void Alternative::fields(Archive& archive) {
  archive("title", title);
  archive("steps", steps);
}

void Finding::fields(Archive& archive) {
  archive("code", code);
  archive("severity", severity);
  archive("title", title);
  archive("columns", columns);
  archive("message", message);
  archive("steps", steps);
  archive("groundwork", groundwork);
  archive("lossless", lossless);
  archive("alternatives", alternatives);
}

}  // namespace tw
