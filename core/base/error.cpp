#include "base/error.h"

namespace warren {

WARREN_DEFINE_VALUE(Error);

Error::Error(Message message, Cause cause)
    : m_message(std::move(message)), m_english(m_message.text()), m_cause(cause) {}

} // namespace warren
