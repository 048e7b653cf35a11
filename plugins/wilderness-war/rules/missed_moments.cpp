#include "rules/missed_moments.hpp"

namespace ww {

Refusal whyNotNow(const Game& /*game*/, Side /*side*/, Action /*action*/) {
    return allowed;
}

} // namespace ww
