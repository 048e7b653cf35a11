#pragma once

#include <QObject>
#include <QThreadPool>

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace sandtable {

/// Work that one of Qt's queues carries to another thread. ThreadSanitizer cannot see the locks in a Qt that
/// was built without it, so this tells it what they ensure: that the work is queued before it is run, and run
/// before either thread destroys it.
template <class Work>
class Handover {
public:
    explicit Handover(Work work) : work_(std::move(work)) {}
    Handover(const Handover& other) : work_(other.work_) { release(); }
    Handover(Handover&& other) noexcept : work_(std::move(other.work_)) { release(); }
    Handover& operator=(const Handover&) = delete;
    Handover& operator=(Handover&&) = delete;
    ~Handover() { acquire(); }

    void operator()() {
        acquire();
        work_();
        release();
    }

private:
#ifdef __SANITIZE_THREAD__
    void release() { __tsan_release(this); }
    void acquire() { __tsan_acquire(this); }
#else
    void release() {}
    void acquire() {}
#endif

    Work work_;
};

/// Has the thread of `home` do the work, unless `home` has gone by then.
template <class Work>
void postTo(QObject& home, Work work) {
    QMetaObject::invokeMethod(&home, Handover(std::move(work)), Qt::QueuedConnection);
}

template <class Work>
void startIn(QThreadPool& pool, Work work) {
    pool.start(Handover(std::move(work)));
}

} // namespace sandtable
