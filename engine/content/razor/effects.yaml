# Effects that are neither conditions nor injuries. Only the rules start `internal` ones.

# Persistent damage, R41.
acid: {persistent: acid}
burning: {persistent: thermal}
poison: {persistent: poison}

# What the GM marks: R30 and R54.
partial-cover: {flags: [partial-cover], lasting: true, fleeting: true}
significant-cover: {flags: [significant-cover], lasting: true, fleeting: true}
weightless: {flags: [weightless], everywhere: true, lasting: true, fleeting: true}
radiation-source: {lasting: true, fleeting: true}

surprised: {flags: [no-actions, surprised], internal: true}
arriving: {flags: [no-actions], internal: true}
recovering: {flags: [no-actions], internal: true}
concentration: {internal: true}
pushing-through: {internal: true}
