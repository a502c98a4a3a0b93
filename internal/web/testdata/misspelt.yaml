party: [{ id: fighter, template: fighter-1 }]
encounter: [{ id: ogre, template: orge }]
