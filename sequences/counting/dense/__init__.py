"""The dense sweep: every state has a fixed place in one array, and nothing is hashed as it runs.

The grid is cut down the middle and swept like a field is ploughed, so one *pass* visits two rows
of one half. A pass never changes which edges of the other half are occupied, and cares only how
many are. So it is compiled, once for each such number, into a straight list of additions, which
then runs for every occupancy on a copy of just those states, in cache, four moduli at a time.

mask     which of a half's downward edges are occupied
class    the masks with one number of edges and, for Hamiltonian paths, one charge
charge   occupied edges under black vertices less those under white: the chessboard fixes its total
core     the rest of a state: the edge between the halves, and how the strands are linked
word     two bits for each place on the frontier, lowest first

It shares no code with the general sweep, which is its check.
"""
