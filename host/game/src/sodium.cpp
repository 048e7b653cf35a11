#include "sodium.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace sandtable {
namespace {

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started)
        throw std::runtime_error("The system has no source of random numbers.");
}

const unsigned char* bytesOf(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data()); // NOLINT(*-reinterpret-cast)
}

} // namespace

std::uint32_t randomBelow(std::uint32_t limit) {
    startSodium();
    return randombytes_uniform(limit);
}

std::string randomToken() {
    startSodium();
    std::array<unsigned char, 16> bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string hashOf(std::initializer_list<std::string_view> parts) {
    startSodium();
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash_state state;
    crypto_generichash_init(&state, nullptr, 0, hash.size());
    for (const std::string_view part : parts) {
        const std::string length = fmt::format("{}:", part.size());
        crypto_generichash_update(&state, bytesOf(length), length.size());
        crypto_generichash_update(&state, bytesOf(part), part.size());
    }
    crypto_generichash_final(&state, hash.data(), hash.size());
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

std::string toBase64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(text.data(), text.size(), bytesOf(bytes), bytes.size(), sodium_base64_VARIANT_ORIGINAL);
    text.pop_back();
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::vector<unsigned char> bytes(text.size() + 1);
    std::size_t length = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &length, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0)
        return std::nullopt;
    bytes.resize(length);
    return std::string(bytes.begin(), bytes.end());
}

} // namespace sandtable
