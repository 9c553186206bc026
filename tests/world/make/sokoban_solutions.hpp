// A solution of each puzzle of Sokoban.
#pragma once

#include <string_view>

namespace naiad {

/// Each word is a boulder's column and row in the drawing, then its pushes as vi-keys. A number after a key says how
/// many times, and "!" goes on until the boulder drops.
struct SokobanSolution {
    std::string_view name;
    std::string_view pushes;
    std::string_view spare;  // afterwards, takes one more boulder to where the last hole was
};

inline constexpr SokobanSolution sokoban_solutions[] = {
    {"the cloister",
     "6,2l 6,4j 8,6h 11,8h 11,7k5j9h! 10,8lj3h! 8,4h 9,2llj9h! 7,2hh 7,4ljl3j6h! 6,5jj 7,6lkl3j6h! 7,8hh 5,5k "
     "6,7klljjl3j3h! 3,5h 5,8l6j3h! 3,8l8j3h! 5,2l6j9h!",
     "3,2l8j9h9"},
    {"the hourglass",
     "7,12h6 5,8l 6,11k 5,11l 5,10jjl! 4,10ljjl! 6,10l 6,11jl! 8,10k 7,10hhjjl! 5,7kk 7,4k 8,3k 5,3h 5,5j7l! "
     "4,5lj7l! 4,3lj9l! 7,3hhj9l! 6,8hk3j7l!",
     "8,2jh3j9l14"},
    {"the stables",
     "4,4ll 7,7l3 9,4j 12,3l 12,2kh! 12,4k3h! 13,3hkkh! 12,7jk7h! 10,7hh 9,5kl3k3h! 8,7h 9,8k4l3k3h! 7,7hh 6,4j "
     "7,4l5k3h! 6,5kl6k3h! 3,5j3k4l9k3h! 5,7l7k6h!",
     "5,8kl7k6h10"},
    {"the mill wheel",
     "6,9j 7,9l3 7,10k 8,10l! 6,10k3 7,9jl! 7,6k 4,10l! 6,7lj3l! 6,2l 6,3j7l! 8,6l 7,5hj5l! 9,6ll 10,9jl! 10,5k "
     "9,5h3j5l! 7,2hj8l! 10,4hjjlj4l!",
     "10,3hj3lj4l10"},
    {"the terraces",
     "5,4k 7,4l 7,5jj 9,6l 9,7jj 11,10j 12,9jl! 8,8h 10,10l5k! 11,11l4k! 9,9jl6k! 8,4hh 10,6hhlj4l6k! 6,4hh "
     "6,6l3j4l6k! 7,8l4jjl4k! 7,7jl4jjl4k! 5,3kk 7,3j5l4jjl4k!",
     "4,4l3j4l4jjl4k8"},
    {"the ford",
     "2,5l 2,3k 4,2j 5,2l 5,3j 6,3l! 4,3l! 2,2jl! 12,3l 12,7k3 13,9kkhj3h! 13,3k 12,4j6h! 13,2j3hj5h! "
     "5,4jjk4jl8jjhj5h! 4,4kl9jjhj5h! 3,5l3hkkl8jjhj5h! 15,3j 14,3hhj7h!",
     "15,4kh3j7h7"},
    {"the honeycomb",
     "6,2h3 3,3l 3,5j 2,8jj 3,11jl! 5,10ll 6,9k 7,10h4jjl! 11,10h8jjl! 3,6k 4,6ll 6,8jjh3jjl! 5,5k 6,6j4h3jjl! "
     "2,10k4l4j4h3jjl! 9,6l 8,7hhj3h3jjl! 8,8khhj3h3jjl! 12,7k 11,6k 10,6hhj4h5jjl! 12,6h4j4h5jjl! 11,5k3h "
     "12,5hk3j4h3j4h5jjl! 10,2k 8,2hl4j4h3j4h5jjl! 3,5jl3j4h3jjl!",
     "3,2j4l3j4h3jjl13"},
    {"the colonnade",
     "4,8l 9,7jj 11,8l3 14,10jh! 14,8h3 14,7k3 13,6lj5h! 12,4h 14,4j7h! 11,6h3 11,8l3j3h! 11,4h 11,5jl3j5h! 8,6h "
     "10,4l4j7h! 11,2h 9,3jl5j7h! 10,2hjjl5j7h! 7,6h 8,8l6j3h! 5,8hh 6,6l8j5h! 7,4h 7,2k 5,2hhl6jjl5j7h! 3,8l11j3h!",
     "3,6l11j5h12"},
    {"the keep",
     "8,7kk 7,6hh 3,4h 2,2kl! 2,4l 2,7jk7l! 5,6ll 3,4hk3l! 8,4l 8,5j3 6,7k3h4k3l! 7,6hkkh4k3l! 8,8k 9,8hhkkhkkh4k3l! "
     "8,7khhkkh4k3l! 5,8llkkhkkh4k3l! 6,10h 6,9k5h4k3l! 12,4k 9,4h7k3l! 8,10l 8,12l 8,11k7h6k3l! 5,10lk6h4k3l! "
     "9,10h3k6h4k3l! 2,12j 3,12l 2,13h 4,12hhk11l!",
     "9,12l3h10k11l14"},
    {"the twin towers",
     "11,13l 11,14j 12,14ll 13,13k 12,13h! 7,13hh 7,14k 8,14lk! 6,14h 7,13llk! 5,14h 5,13kk 4,14l5k! 3,11k 5,10h "
     "5,11j3l4k! 3,10kkllj6l4k! 4,10lj4l4k! 14,14ll 15,12kk 13,10l 13,12jjh4k! 15,10j 14,10hj4h4k! 13,7kk 13,4l "
     "13,5j9h4k! 14,4l 14,6hj8h4k! 15,4jjhhj8h4k!",
     "16,8k3hjhhj8h4k12"},
    {"the canal locks",
     "4,5k 3,5h 5,5h 5,3k 2,3h 2,5j 4,5lkkl! 4,4kl! 2,6kl3kkl! 10,3l 13,3k 14,3l! 14,4kl! 11,2l 11,3k 12,3l! 19,5j "
     "19,7l 21,7k3 20,9khjjh! 19,6j4h! 20,7hj3h! 21,4jhhj5h! 12,2jl7j7h! 11,2ljl7j7h!",
     "13,2hjl7j7h6"},
    {"the great fish",
     "13,6j 11,6h 9,8kk 7,7h 6,10k 8,9hjjl! 11,4k 13,7kk 14,6h3jjhhjhhjjl! 13,5jhhjjhhjhhjjl! 9,6k 10,6ljjhhjhhjjl! "
     "11,3kk 13,3j3hhjjhhjhhjjl! 9,5kk 10,4lj4hhjhhjjl! 6,7h 5,6h 5,5k 6,5l3j4hhjjl! 6,9k4l3j4hhjjl! 6,3k 7,3l "
     "9,3j6hhjjl! 8,3lj6hhjjl! 10,2hj7hhjjl! 6,2j3l3j4hhjjl! 5,4j 4,4hh 4,6llk3l3j6hhjjl!",
     "5,5kljl3j4hhjjl13"},
    {"the snail shell",
     "6,5j 7,5ll 8,6j 10,7j3 3,10h 3,11jl! 2,10ljjl! 2,9lj3l! 8,7jjh5j3l! 9,8hjh5j3l! 10,5k3 2,2l 2,3j7ljjl! "
     "3,2hj8ljjl! 9,2j 10,2h8j8ljjl! 9,3lkh8j8ljjl! 9,5lk3h8j8ljjl! 6,6kk 5,5l5k3h8j8ljjl!",
     "5,6kl5k3h8j8ljjl11"},
    {"the great key",
     "6,5kk 10,5h 10,7h 10,6k 9,6l! 10,5jl! 9,5jl! 8,2j 10,3j3l! 8,3jlljjl! 6,3jl4jjl! 10,8j 9,8h 9,7kl! 8,8h 8,10j "
     "10,9k3l! 6,8j 7,8l3kkl! 4,10kkl6kkl! 3,10lkkl6kkl!",
     "6,10hhkkl6kkl13"},
    {"the crossroads",
     "11,7k 10,7hh 9,8jj 8,9hh 7,7k 8,7ll 6,9llhj4l! 6,6k 8,6k 7,6h 10,7llh5j6l! 9,10k3l3h5j6l! 11,5l 11,6jh4j6l! "
     "12,5hjjh4j6l! 7,5k 6,5h 5,8jj 6,6jlj6l! 5,5h3 3,7k 4,7l3j6l! 3,6jl4j6l! 5,10k3llj6l! 2,5ljjl4j6l! 5,4kk 7,3l "
     "7,4j9l!",
     "5,2j3llj8l11"},
    {"the postern",
     "9,4k 8,4hh 7,3k 6,3h 6,4jj 5,5h 6,7h 3,8l3jh3j! 6,6k 5,7jjhhj! 8,7lh4j5l! 6,5j4hj3l! 10,2hh 9,3j4h4j5l! 4,5kk "
     "7,2jjhj5hj3l! 8,2hjjhj5hj3l! 4,3k 5,3lljhj5hj3l! 3,6h 3,7jjllj3l! 4,2j4lj6l! 2,6h 2,5k 1,6j 2,4jjl3j6l!",
     "2,7kl3j6l10"},
    {"the switchback",
     "3,2l3 7,2k 8,2ll 10,6k 4,6h 2,8jj 12,12jh! 11,11ljjh! 11,10lj3h! 2,10k 3,10l9j3h! 4,7k 3,7hh 4,6j4l8j3h! "
     "3,6lj4l8j3h! 10,3l 10,5jh7lj4l8j3h! 10,2j4h7lj4l8j3h! 11,3hj3h7lj4l8j3h! 11,2jhj3h7lj4l8j3h!",
     "6,2l4j4h7lj4l8j3h10"},
    {"the eye",
     "11,10l 13,8k 14,7k 13,7h 13,6k 14,6l! 13,5kk 14,5jl! 12,6h 10,9hh 12,10hhkl3k3l! 8,9l5k3l! 11,6hh 8,8jl5k3l! "
     "4,9l9k3l! 4,10l3kl6k3l! 7,2k 6,2l 7,1l3 13,3j3l! 10,3l3j3l! 8,3l5j3l!",
     "7,2jl6j3l12"},
    {"the crown",
     "7,9k 7,7l 9,9k 8,9ll 7,8jlh5j5l! 10,9h7j5l! 13,9l 15,10h 15,9k 14,9h11j5l! 14,10kh11j5l! 8,7l 11,7l "
     "11,8jl3h11j5l! 9,7l 9,8jh6j5l! 10,7hjjh6j5l! 9,5kk 9,2h 9,3j6h6j5l! 7,4llj5h6j5l! 8,2jjlj5h6j5l! "
     "2,5k3ljjl6j5h6j5l! 10,4l3 14,3l 13,4h5lj5h6j5l! 10,3jl3h4j5h6j5l! 14,6l 15,8jh12j5l! 16,4k 15,6hkkh5j5h6j5l! "
     "15,2l 15,3jh6j5h6j5l! 16,2hjjh6j5h6j5l!",
     "16,3khjjh6j5h6j5l17"},
    {"the cathedral",
     "10,12h 10,11kk 8,10h 8,9kk 5,12hh 3,15jl! 3,12h 3,13j3l! 4,13hj3l! 8,12k 7,12h4j4l! 7,10hjjh3j4l! 9,12h6j4l! "
     "8,11jh5j4l! 7,7k 6,7h 10,9kk 9,8h3j4h3j4l! 9,7k 10,7ll 7,5h 7,6jjhj4h3j4l! 8,7hjhj4h3j4l! 9,5hhj3hj4h3j4l! "
     "9,6jjh3j4h3j4l! 6,5h3 2,5j 3,5l4j3hj4h3j4l! 4,7kkl3j3hj4h3j4l! 5,7lljhj4h3j4l! 14,5j 14,7h 2,6jl5jhj4h3j4l!",
     "14,6kh7j3hj4h3j4l16"},
    {"the two wards",
     "7,2l 9,2j 8,2l 8,4j 9,4l! 9,3hjl! 9,2jjl! 4,2l5jjl! 19,6l 21,7k 22,9khj8h! 22,12k4hj8h! 21,6k 20,6h 21,4l "
     "21,5j11h! 19,4hh 19,6llj10h! 23,6k 22,6hj10h! 17,4hh 16,6k 17,6l4j10h! 16,5jl5j10h! 15,4h6l7jjl5j10h! 7,6l "
     "9,6kkl7jjl5j10h! 8,6lkkl7jjl5j10h! 8,5kl8jjl5j10h! 21,2k 19,2h3j4l5j10h! 22,4ll 23,3k 24,4j 23,2jjhhj12h!",
     "23,5khhj12h13"},
    {"the organ loft",
     "11,3l 11,4j 11,8j 3,9h 2,13jl! 2,9l 2,10j4l! 3,9l3h4j5l! 6,3hh 5,4j 5,7jjh3j5l! 5,5j4h3j5l! 4,3jj "
     "7,2jhhj6h3j5l! 9,2jh4j6h3j5l! 12,3jj 11,5kkh6j6h3j5l! 11,9k6h6j6h3j5l! 8,4jj 7,5hhj4h3j5l! 10,5h5j4h3j5l! 4,5k "
     "2,5h 2,7j7l! 4,4jlj4h3j5l! 12,5k 13,5ll 14,6j 15,5k 14,7jjk4h9j4h3j5l! 13,9j 12,9h10j5l! 13,10kh11j5l!",
     "12,4jh7j4h3j5l16"},
    {"the butterfly",
     "8,4h3 4,7jj 3,11l 3,12jjl! 4,9j 4,11hj3l! 4,10jhj3l! 5,4hj7hj3l! 4,2h 5,8hk5j8hj3l! 2,4k 3,4llhj7hj3l! "
     "2,3jl3hj7hj3l! 3,2hjjllj7hj3l! 10,4l 6,5kl3h5j7hj3l! 9,9j 7,9h4j5l! 11,4ll 14,5kk 13,4h9j7hj3l! 11,9ll 14,9k "
     "13,9h10j5l! 14,8h 14,7jjh11j5l! 13,8ljh11j5l! 14,3k 13,3l 14,2l 14,3j6h11j5l! 15,2l 16,4j 15,4h11j7hj3l!",
     "16,2jjh12j7hj3l16"},
    {"the scales",
     "3,5k 5,6j 8,7l 8,11k 7,11h3 3,11j3l! 4,11jhjjl! 10,11h7j3l! 8,10k4 9,7ll 10,8j3h7j3l! 10,6kk 8,6j5h5j3l! 4,6l "
     "4,7k 5,7l4hj4h5j3l! 5,6jl4hj4h5j3l! 4,6ljl4hj4h5j3l! 8,3kk 3,4j3l5j4h5j3l! 2,5ljjl5j4h5j3l! 3,2j5l5j4h5j3l! "
     "10,2l 10,4j7h7j3l! 11,2l3 15,2j 14,2h5lj9h7j3l! 11,7ll 13,6ll 13,7h5j4h5j3l! 15,7h7j4h5j3l! 15,5l "
     "15,6jh7j4h5j3l! 15,3j4h7j4h5j3l!",
     "16,5hjjh7j4h5j3l17"},
};

}  // namespace naiad
