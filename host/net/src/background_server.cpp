#include "net/server.hpp"

#include <QEventLoop>
#include <QThread>

#include <future>

namespace sandtable::net {

BackgroundServer::BackgroundServer(const Library& library, const Hosting& hosting) {
    const auto listening = std::make_shared<std::promise<Hosting>>();
    std::future<Hosting> outcome = listening->get_future();
    thread_.reset(QThread::create([library, hosting, listening] {
        std::optional<Server> server;
        try {
            listening->set_value(server.emplace(library, hosting).hosting());
        } catch (const std::exception&) {
            return listening->set_exception(std::current_exception());
        }
        QEventLoop().exec();
    }));
    thread_->start();
    try {
        hosting_ = outcome.get();
    } catch (const std::exception&) {
        thread_->wait();
        throw;
    }
}

BackgroundServer::~BackgroundServer() {
    thread_->quit();
    thread_->wait();
}

} // namespace sandtable::net
