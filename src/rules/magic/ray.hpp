// Rays that bounce and reflect, from wands, spells, horns and dragons.
#pragma once

#include "world/play/play.hpp"

namespace naiad {

struct Ray {
    Harm harm = Harm::magic_missile;
    int dice = 6;
    const Body* source = nullptr;
    int potency = 0;  // against which a monster may halve it; 0 if it may not
    int accuracy = 0;
    int damage_bonus = 0;
    int factor = 1;          // of its damage to monsters
    bool bursts = false;     // a fireball, which explodes at the first thing that it meets
    bool goes_wide = false;  // of everybody
};

void fire_ray(Play& play, const Ray& ray, Point from, Point step);

/// For one that the hero has aimed at the floor or the ceiling.
void rebound_on_hero(Play& play, const Ray& ray);

/// What a ray does to a body that it has hit and that does not reflect it.
void strike_with_ray(Play& play, const Ray& ray, Body& victim);

/// Says so if it does, and gives away what does it.
bool reflects(Play& play, const Body& body);

/// "bolt of fire".
std::string_view ray_name(Harm harm);

/// The element of a breath attack, which for some dragons is a different one each time.
Harm breath_element(Play& play, const Attack& breath);

}  // namespace naiad
