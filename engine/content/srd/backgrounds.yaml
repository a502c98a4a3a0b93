# The backgrounds of SRD 5.2.1. Their increases are in a sheet's abilities.

acolyte: {name: Acolyte, skills: [insight, religion], features: [magic-initiate-cleric]}
criminal: {name: Criminal, skills: [sleight-of-hand, stealth], features: [alert]}
sage: {name: Sage, skills: [arcana, history], features: [magic-initiate-wizard]}
soldier: {name: Soldier, skills: [athletics, intimidation], features: [savage-attacker]}
