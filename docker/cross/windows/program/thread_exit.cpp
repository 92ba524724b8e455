// MinGW frees a thread's thread_local variables first, and only then runs their destructors (GCC bug 83562). This takes
// the place of its list of destructors. Both steps hang on pthread keys, which are visited in the order of their
// making, so this one's key is made before all others.
#include <memory>

#include <cxxabi.h>
#include <pthread.h>

namespace gobblenet::windows {
namespace {

struct Destructor {
    void (*destroy)(void*);
    void* object;
    Destructor* earlier;
};

pthread_key_t latest_destructor;

void run_destructors(void* latest) {
    while (latest != nullptr) {
        const std::unique_ptr<Destructor> destructor(static_cast<Destructor*>(latest));
        pthread_setspecific(latest_destructor, destructor->earlier);
        destructor->destroy(destructor->object);
        latest = pthread_getspecific(latest_destructor);  // It may have used another variable for the first time.
    }
}

[[gnu::constructor(101)]] void make_key() {
    pthread_key_create(&latest_destructor, run_destructors);
}

int add_destructor(void (*destroy)(void*), void* object) {
    auto* earlier = static_cast<Destructor*>(pthread_getspecific(latest_destructor));
    const auto* added = new (std::nothrow) Destructor{destroy, object, earlier};
    return added == nullptr ? -1 : pthread_setspecific(latest_destructor, added);
}

}  // namespace
}  // namespace gobblenet::windows

extern "C" int __cxxabiv1::__cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*library*/) noexcept {
    return gobblenet::windows::add_destructor(destroy, object);
}
