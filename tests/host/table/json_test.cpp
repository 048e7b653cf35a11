#include "table/json_values.hpp"

#include <gtest/gtest.h>

namespace sandtable::test {
namespace {

TEST(JsonValues, AMissingKeyOfAConstantObjectThrowsInEveryBuild) {
    const Json object = parseJson(R"({"op":"view"})");
    EXPECT_THROW(std::ignore = object["seat"], std::logic_error);
}

} // namespace
} // namespace sandtable::test
