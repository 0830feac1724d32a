// The words by which `small_talk.js` sorts talk. A `*` stands for any ending. They are those of
// `notation/conversation/small_talk_words.py`, which explains them; a test compares the two.

export const COURTESIES = [
  "ok oki okay okey bn bine bun buna da dap sigur perfect gata mersi ms merci multumesc multumim",
  "thx thanks thank please scuze scuza sorry intarzi* salut* sal hei hey hi hello neata ciao pa",
  "bye nb brb noapte seara dimineata somn usor vise placut* pup* weekend spor bafta succes",
  "distractie pofta drum ha haha* hehe* hihi* lol xd lmao hm uf of vai omg aw oh ah yey yes yeah",
  "np nasol vorbim vb vedem auzim azi maine poimaine diseara tarziu curand imediat luni marti",
  "miercuri joi vineri sambata duminica good night morning later tomorrow see",
].join(" ");

export const PRAISE = [
  "bravo felicitari super tare misto fain* frumos frumoas* genial* grozav* wow nice cool great",
  "greu grea grele noroc* respect placut",
].join(" ");

export const LINKS = [
  "a ai am ce cam chiar cu de e este foarte fost i in la le ma mai mi mult multe ne o pe pentru",
  "prea pt s sa si sunt te ti un va asa atunci hai pai bro frate for is it so the you very one b",
  "p pct puncte scor scorul total",
].join(" ");

export const TOPICS = [
  "mama mami tata tati parinti* bunic* sora frati* verisor* prieten* coleg* musafiri pisic*",
  "motan* caine* catel* hamster* papagal* iepur* veterinar* scoal* scoli* tema teme* test*",
  "examen* mate romana engleza clasa elevi caiet* carte* citesc citesti meditati* vacant* tabar*",
  "excursi* mare munte tara plaja bazin* piscin* strand parc* bloc* acasa afara oras* magazin*",
  "biserica tren* autobuz* masin* avion* biciclet* role fotbal* meci* gol handbal baschet tenis",
  "inot* dans* pian antrenament* film* serial* desene muzica minecraft roblox fortnite brawl",
  "tiktok youtube telefon* tel telu* semnal net baterie masa mananc* manca* pranz cina pizza",
  "inghetata clatite tort prajitur* apa dorm* doarme culc trezit obosit* dus doctor* dentist*",
  "bolnav* racit* doare capul febra ziua cadou* petrecere ploua ploaie furtuna soare cald* frig",
  "grade ani ora ore min minute saptaman* iunie iulie august septembrie plec* vin vii vine intorc",
  "ajuns ajung school homework camp pool beach dinner mom dad dog bed doamn* domnul* poza poze",
].join(" ");

export const CHATTER = [
  "al ale are au avem aveam as aici acum apoi abia cand cum din duc duce dupa ei el ea era eram",
  "eu fac faca face facem faci facut fi iar inca iti imi joci lui lu luat mea meu mei mele merg",
  "mergem mergi noi nostru nou noua pana pic poate pot putin se spre stau striga ta tau toata tot",
  "trebuie tre tu una uit unde vazut vezi voi vreau vrei zice zis batut doua trei suntem sunteti",
  "stat zile niste fara despre ceva cineva acolo aseara ieri totusi daca sau mie tie at go going",
  "have m my to was we with",
].join(" ");

export const SECOND_THOUGHTS = [
  "stai asteapta hopa opa ups oops aoleu fapt gresit* gresal* greseal* razgand* retrag* retras",
  "anulez anuleaz* anulam anulat* sterg* ignor* inapoi schimb* inloc* modific* refac* relua*",
  "corectez recalcul* renumar* alta altul altceva altfel altundeva las lasa uita scoate taie",
  "glumeam gandesc sarit contest* trisat dex* dictionar* exista valabil* valid* wait undo cancel*",
  "mistake wrong never instead meant",
].join(" ");

export const PARTS_OF_A_MOVE = [
  "mutar* depuner* cuvantul* rand coloana casut* patrat* pozitia vertical* orizontal* move",
].join(" ");

export const POINTERS = [
  "ultima ultimu* aia ala cuvant liter* joker* scor scoru* total* punctaj* adunat socotit sir",
  "siru* tur tura turul pun pune pus acord word score",
].join(" ");

export const DENIALS = ["nu n nici ba no not nope t"].join(" ");
