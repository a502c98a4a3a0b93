monk:
  hit_die: 8
  saves: [str, dex]
  martial_with: [light]
  features: {monk-unarmored-defense: 1, extra-attack: 5, evasion: 7}
