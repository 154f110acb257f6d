#pragma once

#include "base/bytes.h"
#include "model/flow.h"

namespace warren {

Bytes flowBytes(const Flow &flow);
/// `text` is UTF-8. Throws unless it is a flow that passes checkFlow.
Flow readFlow(std::string_view text);

} // namespace warren
