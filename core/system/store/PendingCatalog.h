#pragma once

#include "core/model/catalog/Catalog.h"

#include <future>

namespace gpuready {

// A catalog that may still be being read, so that the first children need not wait for it. Using it as a Catalog waits.
class PendingCatalog
{
public:
    explicit PendingCatalog(std::future<Catalog> reading) : m_catalog(reading.share()) {}
    PendingCatalog(Catalog catalog = {})
    {
        std::promise<Catalog> read;
        m_catalog = read.get_future().share();
        read.set_value(std::move(catalog));
    }

    operator const Catalog &() const { return m_catalog.get(); }
    const Catalog *operator->() const { return &m_catalog.get(); }

private:
    std::shared_future<Catalog> m_catalog;
};

} // namespace gpuready
