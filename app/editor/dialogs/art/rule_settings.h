#pragma once

// All of a rule but its pattern and results, as the fields of a form.

#include "model/art_rule.h"
#include "model/parameter.h"

namespace warren::editor {

List<Parameter> ruleParameters();
Values ruleValues(const ArtRule &rule);
ArtRule withRuleValues(ArtRule rule, const Values &values);

} // namespace warren::editor
