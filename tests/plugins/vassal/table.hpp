#pragma once

#include "game/protocol.hpp"
#include "support/vassal_module.hpp"

namespace sandtable::test::vmod {

/// Plays a VASSAL module through the protocol. Pieces go by their basic names; of several, the last is meant.
/// A refusal is thrown as an Error.
class Table {
public:
    explicit Table(const std::string& components = "", const FileTexts& files = {});

    Json request(const Json& request);
    /// The reply as text, be it a refusal or not.
    std::string reply(const std::string& request) { return protocol_.handle(request); }
    Table& as(std::string side);

    /// The labels, with "(…)" round one that is disabled and "[…]" round a submenu's. A name that no piece
    /// has is a deck's, and no name is the toolbar's.
    std::string menu(const std::string& of = "");
    void choose(const std::string& of, const std::string& label, const Texts& replies = {});
    void press(const std::string& of, const std::string& keystroke);
    void drag(const std::string& what, int x, int y, const std::string& board = "main");
    void click(const std::string& piece, int x, int y);

    /// "120,80", with "@board" unless that is the main one; or the id of its deck.
    std::string where(const std::string& piece);
    /// The texts of its look, and the pictures, each from the lowest.
    std::string text(const std::string& piece) { return layers(piece, "text"); }
    std::string pictures(const std::string& piece) { return layers(piece, "image"); }
    std::string layers(const std::string& piece, const char* attribute);
    /// One field of its look, as JSON.
    std::string look(const std::string& piece, const char* field);
    /// The names of those that `where` would give this for, from the bottom; "?" for one that is hidden.
    std::string namesAt(const std::string& place);
    /// What the seat is sent of the table.
    std::string seen();
    /// The lines since the last call.
    std::string news();

    const Session& session() { return protocol_.game(); }
    const TemporaryFolder& folder() const { return folder_; }

private:
    Json pieces();
    Json piece(const std::string& name);
    Json thingsNamed(const std::string& name);
    void act(const char* verb, const Json& arguments, const Texts& replies = {});
    void run(const std::string& of, const char* field, const std::string& wanted, const Texts& replies);

    TemporaryFolder folder_;
    Protocol protocol_{builtLibrary()};
    std::string seat_ = "red";
    std::size_t linesRead_ = 0;
};

} // namespace sandtable::test::vmod
