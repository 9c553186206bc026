// The tables of NetHack 5.0, as changes to those of 3.6.
#include "lore/editions/catalogue.hpp"

namespace naiad {

Catalogue catalogue_of_5_0() {
    Catalogue catalogue;
    catalogue.roles = roles_of_5_0();
    list_species_of_5_0(catalogue);
    list_items_of_5_0(catalogue);
    add_places_of_5_0(catalogue);
    return catalogue;
}

}  // namespace naiad
