#include "loose_rows.hpp"

#include <bit>
#include <optional>
#include <stdexcept>

namespace sandtable {
namespace {

/// Reads from the front of some bytes, and throws std::out_of_range past their end.
struct ByteReader {
    std::string_view rest;

    std::string_view take(std::uint64_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest = rest.substr(count);
        return taken;
    }
    std::uint64_t bigEndian(std::uint64_t count) {
        std::uint64_t value = 0;
        for (const char byte : take(count))
            value = (value << 8U) | static_cast<unsigned char>(byte);
        return value;
    }
    std::uint64_t varint() {
        std::uint64_t value = 0;
        for (int count = 0; count < 8; ++count) {
            const std::uint64_t byte = bigEndian(1);
            value = (value << 7U) | (byte & 0x7FU);
            if (byte < 0x80)
                return value;
        }
        return (value << 8U) | bigEndian(1);
    }
};

/// A game file has no negative number and no fraction.
std::vector<LooseRow::Value> valuesIn(std::string_view record) {
    constexpr std::size_t mostColumns = 100;
    ByteReader types{record};
    const std::uint64_t headerSize = types.varint();
    ByteReader body{record.substr(headerSize)};
    std::vector<LooseRow::Value> values;
    while (record.size() - types.rest.size() < headerSize && values.size() < mostColumns) {
        LooseRow::Value& value = values.emplace_back();
        if (const std::uint64_t type = types.varint(); type >= 12)
            value.bytes = body.take((type - 12) / 2);
        else if (type >= 8)
            value.number = type == 9 ? 1 : 0;
        else
            value.number = static_cast<std::int64_t>(
                body.bigEndian(type <= 4 ? type : std::min<std::uint64_t>(8, (2 * type) - 4)));
    }
    return values;
}

class Pages {
public:
    explicit Pages(std::string_view file) : file_(file), budget_(2 * file.size()) {
        const std::uint64_t stated = file.size() >= 18 ? ByteReader{file.substr(16)}.bigEndian(2) : 0;
        if (file.starts_with("SQLite format 3") && stated >= 512 && std::has_single_bit(stated))
            size_ = stated;
    }

    /// The first page has only the schema.
    void forEachRow(const std::function<void(LooseRow)>& use) {
        constexpr char tableLeaf = 0x0D;
        for (std::uint64_t number = 2; number <= file_.size() / size_; ++number) {
            const std::string_view page = at(number);
            const std::uint64_t cells =
                page.front() == tableLeaf ? ByteReader{page.substr(3)}.bigEndian(2) : 0;
            for (std::uint64_t cell = 0; cell < std::min(cells, size_ / 8) && budget_ > 0; ++cell)
                if (std::optional<LooseRow> row =
                        rowAt(page, ByteReader{page.substr(8 + (2 * cell))}.bigEndian(2)))
                    use(std::move(*row));
        }
    }

private:
    std::string_view at(std::uint64_t number) const { return file_.substr((number - 1) * size_, size_); }

    /// How much of a record lies in its own page. The rest is in a chain of others.
    std::uint64_t localPart(std::uint64_t length) const {
        const std::uint64_t most = size_ - 35;
        const std::uint64_t least = ((size_ - 12) * 32 / 255) - 23;
        if (length <= most)
            return length;
        const std::uint64_t even = least + ((length - least) % (size_ - 4));
        return even <= most ? even : least;
    }

    std::optional<LooseRow> rowAt(std::string_view page, std::uint64_t offset) {
        try {
            ByteReader reader{page.substr(offset)};
            const std::uint64_t length = reader.varint();
            const auto id = static_cast<std::int64_t>(reader.varint());
            std::string record;
            const auto add = [&](std::uint64_t count) {
                record += reader.take(count);
                budget_ -= std::min(budget_, count + 1);
            };
            add(localPart(length));
            for (std::uint64_t next = record.size() < length ? reader.bigEndian(4) : 0;
                 record.size() < length;) {
                if (length > file_.size() || budget_ == 0)
                    return std::nullopt;
                reader = {at(next)};
                next = reader.bigEndian(4);
                add(std::min(length - record.size(), size_ - 4));
            }
            return LooseRow{id, valuesIn(record)};
        } catch (const std::out_of_range&) {
            return std::nullopt;
        }
    }

    std::string_view file_;
    std::uint64_t size_ = 4096;
    std::uint64_t budget_; ///< bytes yet to be read, for rows could all claim the same pages
};

} // namespace

void forEachLooseRow(std::string_view file, const std::function<void(LooseRow)>& use) {
    Pages(file).forEachRow(use);
}

} // namespace sandtable
